import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { money } from '../../../../src/club/money.js';
import { DeskPage } from '../../../components/desk/desk-page.js';
import { partnersHead } from '../../../components/desk/partners/head.js';
import type { PartnerName } from '../../../components/desk/partners/stock-tables.js';
import { PrintButton } from '../../../components/print-button.js';
import type { Head } from '../../../head.js';
import { useOffer, useShell } from '../../../shell.js';

interface Props {
  partner: PartnerName;
  batchId: string;
  addedAt: string;
  valueCents: number;
  expiresOn: string;
  /** Sorted, so that a cashier finds one quickly. */
  codes: string[];
}

export const head = ({ partner }: Props): Head => partnersHead(`Tick-off sheet for ${partner.name}`);

export default function SheetPage({
  partner,
  batchId,
  addedAt,
  valueCents,
  expiresOn,
  codes,
}: Props): ReactElement {
  const { club } = useOffer();
  const { supportEmail } = useShell();
  return (
    <DeskPage
      title="Tick-off sheet"
      lead="Whoever has this sheet can spend the cards. Hand it to the partner, and keep no copy."
      actions={
        <>
          <a href={`/admin/batches/${batchId}`}>Back to the batch</a>
          <PrintButton />
        </>
      }
    >
      <article className="handout">
        <header>
          <p className="eyebrow">{`${club.name} gift cards`}</p>
          <h2>{partner.name}</h2>
          <p className="handout__figure">{`${money(valueCents)} each`}</p>
        </header>
        <p>
          <b>Find the guest’s code, take it off the bill, and tick it.</b>
          {' A code that is ticked has been used. '}
          {expiresOn && `The last day is ${expiresOn}. `}
          {`Keep this sheet where guests cannot read it. Questions: ${supportEmail}`}
        </p>
        <ul className="tick-list plain-list">
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </ul>
        <small>{`${counted(codes.length, 'code')}, numbers first and then A to Z. Made ${addedAt}.`}</small>
      </article>
    </DeskPage>
  );
}
