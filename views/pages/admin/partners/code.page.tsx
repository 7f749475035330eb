import type { ReactElement } from 'react';
import { money } from '../../../../src/club/money.js';
import { ConfirmAction } from '../../../components/desk/action.js';
import { Badge } from '../../../components/desk/badge.js';
import { TakingTable, type TakingRow } from '../../../components/desk/counters/taking-table.js';
import { DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { partnersHead } from '../../../components/desk/partners/head.js';
import { RevealButton } from '../../../components/desk/partners/reveal-button.js';
import {
  PartnerLink,
  type CodeRow,
  type PartnerName,
} from '../../../components/desk/partners/stock-tables.js';
import { TwoLines } from '../../../components/desk/table.js';
import { FactList } from '../../../components/fact-list.js';
import type { Head } from '../../../head.js';

interface Props extends CodeRow {
  partner: PartnerName;
  batchId: string;
  takings: TakingRow[];
  /** Only after “Show the code”, which is recorded under Activity. */
  secrets?: { code: string; pin: string | null; link: string | null };
}

export const head = ({ number }: Props): Head => partnersHead(`Card ${number}`);

export default function CodePage({ id, partner, state, secrets, takings, ...card }: Props): ReactElement {
  const path = `/admin/codes/${id}`;
  return (
    <DeskPage title={`Card ${card.number}`} lead={<PartnerLink {...partner} />}>
      <NarrowPanel>
        <FactList
          facts={{
            ...(secrets && {
              Code: secrets.code && <samp className="revealed-code">{secrets.code}</samp>,
              PIN: secrets.pin && <samp className="revealed-code">{secrets.pin}</samp>,
              Link: secrets.link,
            }),
            Value: money(card.valueCents),
            'Last day': card.expiresOn || 'None',
            Status: (
              <TwoLines under={card.since}>
                <Badge state={state} />
              </TwoLines>
            ),
          }}
        />
        <div className="desk__actions">
          {!secrets && <RevealButton path={`${path}/look`}>Show the code</RevealButton>}
          <a href={`/admin/batches/${card.batchId}`}>The rest of its batch</a>
        </div>
        <small>Each look at a code is recorded under Activity.</small>
        {(state === 'in-stock' || state === 'expired') && (
          <ConfirmAction
            path={`${path}/withdrawal`}
            label="Withdraw this card"
            question="It leaves the stock, and is never sent."
          >
            Yes, withdraw it
          </ConfirmAction>
        )}
      </NarrowPanel>
      {takings.length > 0 && <TakingTable rows={takings} />}
    </DeskPage>
  );
}
