import type { ReactElement } from 'react';
import { Confirmation } from '../../confirmation.js';
import { Holdings } from '../../holdings.js';
import { Action } from '../action.js';
import type { Addressed } from './address-form.js';

export interface ErasureView {
  holdings: string[];
  /** The fingerprint of that list. */
  seen: string;
  /** Why they cannot be erased now. */
  blocker?: string;
}

export function Erasure({ id, email, holdings, seen, blocker }: Addressed & ErasureView): ReactElement {
  if (blocker) return <p>{`This person cannot be erased now. ${blocker}`}</p>;
  return (
    <Confirmation label="Erase this person" question="All of this goes, for good:">
      <Holdings email={email} holdings={holdings} />
      <Action path={`/admin/people/${id}/erasure`} seen={seen} main>
        Yes, erase them
      </Action>
    </Confirmation>
  );
}
