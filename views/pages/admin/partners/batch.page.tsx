import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { ConfirmAction } from '../../../components/desk/action.js';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { Pager, type Paged } from '../../../components/desk/pager.js';
import { BatchCost } from '../../../components/desk/partners/batch-cost.js';
import { RevealButton } from '../../../components/desk/partners/reveal-button.js';
import {
  CodeTable,
  originOf,
  PartnerLink,
  sizeOf,
  type BatchView,
  type CodeRow,
  type PartnerName,
} from '../../../components/desk/partners/stock-tables.js';

interface Props {
  partner: PartnerName;
  batch: BatchView;
  hasCounter: boolean;
  /** The fingerprint of the batch's cost. */
  seen: string;
  list: Paged<CodeRow>;
}

export const head = deskHead('A batch of codes');

export default function BatchPage({ partner, batch, hasCounter, seen, list }: Props): ReactElement {
  const path = `/admin/batches/${batch.id}`;
  const unsent = batch.inStock + batch.expired;
  const hasSheet = batch.madeByClub && !hasCounter;
  return (
    <DeskPage
      title={sizeOf(batch)}
      lead={
        <>
          <PartnerLink {...partner} />
          {` · ${originOf(batch)}`}
        </>
      }
      actions={hasSheet && <RevealButton path={`${path}/sheet`}>Open the tick-off sheet</RevealButton>}
    >
      {hasSheet && (
        <p>Give the partner the sheet before these cards are sent. It is their only list of the codes.</p>
      )}
      <BatchCost
        id={batch.id}
        terms={batch.terms}
        canBeRedeemed={batch.madeByClub && hasCounter}
        seen={seen}
      />
      {unsent > 0 && (
        <ConfirmAction
          path={`${path}/withdrawal`}
          label={`Withdraw ${counted(unsent, 'unsent code')}`}
          question="They leave the stock, and are never sent. They cost nothing in the books, as if they had not been added. Cards that members hold are not touched."
        >
          Yes, withdraw
        </ConfirmAction>
      )}
      <CodeTable rows={list.rows} />
      <Pager list={list} path={path} />
    </DeskPage>
  );
}
