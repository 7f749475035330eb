import type { ReactElement } from 'react';
import { counted, figure } from '../../../../src/club/counted.js';
import type { Fate, RehearsedMonth } from '../../../../src/club/member-imports.js';
import { SHIPMENT_DAY } from '../../../../src/club/plans.js';
import { monthName } from '../../../../src/club/shipment-dates.js';
import { withFilter } from '../filters.js';

/** Three shipments side by side. With `listPath`, each figure leads to the members whom it counts. */
export function Rehearsal({
  months,
  listPath,
}: {
  months: RehearsedMonth[];
  listPath?: string;
}): ReactElement {
  return (
    <ol className="rehearsal" aria-label="The next three shipments">
      {months.map((one) => {
        const who = (fate: Fate, words: string): ReactElement | string =>
          listPath && one[fate] > 0 ? (
            <a href={withFilter(listPath, { show: `${fate} ${one.month}` })}>{words}</a>
          ) : (
            words
          );
        const { month, renews, cards, 'runs-out': runsOut } = one;
        return (
          <li key={month}>
            <h3>{`${monthName(month)} ${SHIPMENT_DAY}`}</h3>
            <strong>{who('package', counted(one.package, 'package'))}</strong>
            <ul>
              <li>{`${counted(cards, 'card')} needed`}</li>
              <li>{who('renews', `${figure(renews)} ${renews === 1 ? 'renews' : 'renew'}`)}</li>
              <li>{who('runs-out', `${figure(runsOut)} ${runsOut === 1 ? 'runs' : 'run'} out`)}</li>
            </ul>
          </li>
        );
      })}
    </ol>
  );
}
