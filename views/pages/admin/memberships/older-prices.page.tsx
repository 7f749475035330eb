import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { PRICE_NOTICE_DAYS } from '../../../../src/club/membership.js';
import { ConfirmAction } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Panel } from '../../../components/desk/panel.js';
import { PersonCell } from '../../../components/desk/person-link.js';
import { Table, TwoLines } from '../../../components/desk/table.js';

/** Amounts and days are in words. */
export interface PayerRow {
  id: string;
  personId: string;
  email: string;
  name: string;
  pays: string;
  willPay: string;
  from: string;
  note?: string;
}

interface Props {
  plan: { id: string; name: string; price: string };
  toMove: PayerRow[];
  moving: PayerRow[];
  /** How many of `moving` can still keep their price. */
  inNotice: number;
  seen: string;
  seenNotice: string;
}

export const head = deskHead('Older prices');

export default function OlderPricesPage({
  plan,
  toMove,
  moving,
  inNotice,
  seen,
  seenNotice,
}: Props): ReactElement {
  const path = `/admin/plans/${plan.id}`;
  return (
    <DeskPage
      title="Older prices"
      lead={
        <>
          <a href={path}>{plan.name}</a> costs {plan.price} today. Subscribers keep their own price until you
          move them.
        </>
      }
    >
      {toMove.length + moving.length === 0 && (
        <p className="empty">Nobody who will renew on this plan pays an older price.</p>
      )}
      {toMove.length > 0 && (
        <Panel title={`${counted(toMove.length, 'subscriber pays', 'subscribers pay')} an older price`}>
          <p>
            Moving them mails each one {PRICE_NOTICE_DAYS} days’ notice, whether or not they take news. The
            new price begins with their first renewal after that, and nothing is prorated. Anyone who has
            canceled, or pays you directly, is left out.
          </p>
          <ConfirmAction
            label={`Move them to ${plan.price}`}
            question={`This mails the notice to ${counted(toMove.length, 'subscriber')} now.`}
            path={`${path}/price-notice`}
            seen={seen}
          >
            Send the notice
          </ConfirmAction>
          <Payers label="Who would move" rows={toMove} verb="Would pay" />
        </Panel>
      )}
      {moving.length > 0 && (
        <Panel title={`${counted(moving.length, 'subscriber is', 'subscribers are')} moving`}>
          {inNotice > 0 && (
            <ConfirmAction
              label="Call it off"
              question={`${counted(inNotice, 'subscriber')} whose notice still runs will keep their price, and be told so.`}
              path={`${path}/price-notice/withdrawal`}
              seen={seenNotice}
            >
              Let them keep their price
            </ConfirmAction>
          )}
          <Payers label="Who is moving" rows={moving} verb="Will pay" />
        </Panel>
      )}
    </DeskPage>
  );
}

function Payers({ label, rows, verb }: { label: string; rows: PayerRow[]; verb: string }): ReactElement {
  return (
    <Table
      label={label}
      rows={rows}
      columns={{
        Subscriber: (row) => <PersonCell {...row} />,
        Pays: ({ pays }) => pays,
        [verb]: ({ willPay }) => willPay,
        From: ({ from, note }) => (note ? <TwoLines under={note}>{from}</TwoLines> : from),
      }}
    />
  );
}
