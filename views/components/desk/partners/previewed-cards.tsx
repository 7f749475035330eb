import type { ReactElement, ReactNode } from 'react';
import { figure } from '../../../../src/club/counted.js';
import { money } from '../../../../src/club/money.js';
import type { TablePreview } from '../../../../src/club/table-preview.js';
import { Table } from '../table.js';

const statuses = {
  new: 'New',
  twice: 'Earlier in this list',
  'in-stock': 'Added before',
  sent: 'Sent to a member',
  withdrawn: 'Withdrawn before',
  'other-partner': 'Another partner has it',
};

export interface PreviewRow {
  id: string;
  line: number;
  /** Whole when it is new, and otherwise masked. Empty for a card that is only a link. */
  code: string;
  pin?: string;
  link?: string;
  valueCents: number;
  expiresOn: string;
  status: keyof typeof statuses;
}

/** How many there are, and some of them. */
interface Excerpt<Row> {
  count: number;
  rows: Row[];
}

export interface CodePreview {
  fresh: Excerpt<PreviewRow>;
  freshCents: number;
  repeats: Excerpt<PreviewRow>;
  withdrawn: number;
  leftOut: Excerpt<{ id: string; line: number; text: string; reason: string }>;
  preview: TablePreview;
  lacksValue: boolean;
  recalled: boolean;
  warning?: string;
}

/** Past this many, the new cards are folded away, so that the rest of the page stays within reach. */
const SHOWN_AT_ONCE = 12;

export function PreviewedCards({ fresh, leftOut, repeats }: CodePreview): ReactElement {
  const folded = fresh.rows.slice(SHOWN_AT_ONCE);
  return (
    <>
      <Lines title="New, as members will get them" lines={fresh}>
        <NewCards label="New codes" rows={fresh.rows.slice(0, SHOWN_AT_ONCE)} />
        {folded.length > 0 && (
          <details className="show-more">
            <summary>{`Show ${figure(folded.length)} more`}</summary>
            <NewCards label="More new codes" rows={folded} />
          </details>
        )}
      </Lines>
      <Lines title="Left out" lines={leftOut}>
        <ul className="left-out-lines" aria-label="Lines left out">
          {leftOut.rows.map(({ id, line, text, reason }) => (
            <li key={id}>
              <b>{`Line ${line}`}</b> <samp>{text}</samp> <small>{reason}</small>
            </li>
          ))}
        </ul>
      </Lines>
      <Lines title="Repeated, and skipped" lines={repeats}>
        <Table
          label="Repeated codes"
          rows={repeats.rows}
          columns={{
            Line: ({ line }) => `Line ${line}`,
            Code: ({ code }) => <samp>{code}</samp>,
            Why: ({ status }) => statuses[status],
          }}
        />
      </Lines>
    </>
  );
}

function NewCards({ label, rows }: { label: string; rows: PreviewRow[] }): ReactElement {
  return (
    <ul className="new-cards" aria-label={label}>
      {rows.map(({ id, line, code, pin, link, valueCents, expiresOn }) => (
        <li key={id}>
          <p className="new-cards__code">{code ? <samp>{code}</samp> : 'Opens its link'}</p>
          <b>{money(valueCents)}</b>
          {pin && (
            <p>
              PIN <samp>{pin}</samp>
            </p>
          )}
          {link && <small>{link}</small>}
          <small>{`${expiresOn ? `Use by ${expiresOn}` : 'Does not expire'} · Line ${line}`}</small>
        </li>
      ))}
    </ul>
  );
}

function Lines({
  title,
  lines,
  children,
}: {
  title: string;
  lines: Excerpt<unknown>;
  children: ReactNode;
}): ReactNode {
  if (lines.count === 0) return null;
  const more = lines.count - lines.rows.length;
  return (
    <section className="stack code-lines">
      <h2>{title}</h2>
      {children}
      {more > 0 && <small>{`Another ${figure(more)} are not listed.`}</small>}
    </section>
  );
}
