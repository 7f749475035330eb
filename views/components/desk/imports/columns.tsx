import type { ReactElement } from 'react';
import { importFields, type ImportField } from '../../../../src/club/import-fields.js';
import { Select } from '../../forms/select.js';

const dateOrders = {
  'month-first': 'Month first: 01/02 is January 2',
  'day-first': 'Day first: 01/02 is February 1',
};

/** With more left-out columns than this, as in Mailchimp's files, they are folded away. */
const MOST_LEFT_OUT_SHOWN = 5;

export interface ColumnChoices {
  headerLine: number;
  columns: { field: ImportField | ''; heading: string; examples: string[] }[];
  /** Null when no date could be read in two ways. */
  dates: { order: keyof typeof dateOrders; chosen: string } | null;
}

/** The preview's fields for which column is what, and how dates are read. */
export function Columns({ columns, headerLine, dates }: ColumnChoices): ReactElement {
  const all = columns.map(({ field, heading, examples }, at) => (
    <div key={at} className={field ? 'import-columns__used' : undefined}>
      <Select
        name={`column${at}`}
        label={heading || `Column ${at + 1}`}
        options={{ '': 'Leave out', ...importFields }}
        defaultValue={field}
      />
      <small>{examples.join(' · ') || 'Empty'}</small>
    </div>
  ));
  const leftOut = all.filter((_, at) => !columns[at]?.field);
  const folded = leftOut.length > MOST_LEFT_OUT_SHOWN ? leftOut : [];
  return (
    <>
      <p className="desk__lead">
        {headerLine ? `Line ${headerLine} holds the headings.` : 'The list has no headings.'}
        {dates && ` Its dates are read ${dates.order.replace('-', ' ')}.`}
      </p>
      <div className="import-columns">{all.filter((column) => !folded.includes(column))}</div>
      {folded.length > 0 && (
        <details className="show-more">
          <summary>{`${folded.length} more columns are left out`}</summary>
          <div className="import-columns">{folded}</div>
        </details>
      )}
      {dates && (
        <Select
          name="dateOrder"
          label="Read the dates"
          options={{ '': 'As they suggest', ...dateOrders }}
          defaultValue={dates.chosen}
        />
      )}
    </>
  );
}
