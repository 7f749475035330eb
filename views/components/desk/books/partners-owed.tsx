import type { ReactElement } from 'react';
import { amountInWords, type Sum } from '../../../../src/club/books.js';
import { Panel } from '../panel.js';

export interface PartnerOwed extends Sum {
  partnerId: string;
  name: string;
}

/** As things stand today, whichever month is shown: that is what can still be paid. */
export function PartnersOwed({ owed }: { owed: PartnerOwed[] }): ReactElement {
  return (
    <Panel title="Whom you owe today">
      {owed.every(({ cents, unknown }) => cents < 0 && !unknown) && <p>No partner is owed anything.</p>}
      {owed.length > 0 && (
        <ul className="figures">
          {owed.map(({ partnerId, name, cents, unknown }) => (
            <li key={partnerId}>
              <a href={`/admin/partners/${partnerId}/statement`}>
                <b>{name}</b>{' '}
                <span>
                  <strong>{amountInWords(unknown > 0 ? null : Math.abs(cents))}</strong>{' '}
                  {cents < 0 && !unknown && <small>paid ahead</small>}
                </span>
              </a>
            </li>
          ))}
        </ul>
      )}
      {owed.length > 0 && <small>Each name leads to its statement, where you record a payout.</small>}
    </Panel>
  );
}
