import type { ReactElement } from 'react';
import { addMonths, monthAndYear } from '../../../../src/club/shipment-dates.js';
import { Panel } from '../panel.js';

interface Props {
  firstMonth: string;
  thisMonth: string;
  shown: string;
}

export function ForTheAccountant({ firstMonth, thisMonth, shown }: Props): ReactElement {
  const months: string[] = [];
  for (let month = thisMonth; month >= firstMonth; month = addMonths(month, -1)) months.push(month);
  return (
    <Panel title="For the accountant">
      <p>
        <a href="/admin/books.csv">Every month’s figures</a> in one CSV file, or every line of these months:
      </p>
      <form className="filters books__range" action="/admin/books/lines.csv">
        {Object.entries({ from: 'From', to: 'To' }).map(([name, label]) => (
          <label key={name} className="field">
            {label}
            <select name={name} defaultValue={shown}>
              {months.map((month) => (
                <option key={month} value={month}>
                  {monthAndYear(month)}
                </option>
              ))}
            </select>
          </label>
        ))}
        <button className="button button--quiet">Download the lines</button>
      </form>
    </Panel>
  );
}
