import type { ReactElement } from 'react';
import { figure } from '../../../../src/club/counted.js';
import { money } from '../../../../src/club/money.js';
import { DeskPage } from '../../../components/desk/desk-page.js';
import { partnersHead } from '../../../components/desk/partners/head.js';
import { PartnerLink, type PartnerName } from '../../../components/desk/partners/stock-tables.js';
import { PrintButton } from '../../../components/print-button.js';
import type { Head } from '../../../head.js';
import { useOffer } from '../../../shell.js';

interface StatementLine {
  month: string;
  cards: number;
  cents: number;
}

interface Props {
  partner: PartnerName;
  months: StatementLine[];
}

export const head = ({ partner }: Props): Head => partnersHead(`Statement for ${partner.name}`);

export default function StatementPage({ partner, months }: Props): ReactElement {
  const { club } = useOffer();
  const sum = (field: 'cards' | 'cents'): number => months.reduce((total, line) => total + line[field], 0);
  return (
    <DeskPage
      title="Statement"
      lead={<PartnerLink {...partner} />}
      actions={months.length > 0 && <PrintButton />}
    >
      {months.length === 0 ? (
        <p className="empty">None of this partner’s cards has been sent yet.</p>
      ) : (
        <article className="handout">
          <header>
            <p className="eyebrow">{`${club.name} statement`}</p>
            <h2>{partner.name}</h2>
          </header>
          <table className="statement" aria-label="Cards sent, by month">
            <thead>
              <tr>
                <th scope="col">Month</th>
                <th scope="col">Cards sent</th>
                <th scope="col">Value</th>
              </tr>
            </thead>
            <tbody>
              {months.map((line) => (
                <Row key={line.month} {...line} />
              ))}
            </tbody>
            <tfoot>
              <Row month="In all" cards={sum('cards')} cents={sum('cents')} />
            </tfoot>
          </table>
          <small>
            Every card that went to a member, at its face value, whether or not it was spent or later
            replaced.
          </small>
        </article>
      )}
    </DeskPage>
  );
}

function Row({ month, cards, cents }: StatementLine): ReactElement {
  return (
    <tr>
      <th scope="row">{month}</th>
      <td>{figure(cards)}</td>
      <td>{money(cents)}</td>
    </tr>
  );
}
