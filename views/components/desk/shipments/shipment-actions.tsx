import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { Confirmation } from '../../confirmation.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';
import { Action } from '../action.js';

export interface ShipmentView {
  /** YYYY-MM */
  month: string;
  when: 'past' | 'now' | 'later';
  state: 'draft' | 'approved' | 'sending' | 'sent';
  /** Its day and hour have come. */
  due: boolean;
  /** As "January 15 at 8:00 AM". */
  leaves: string;
  owed: number;
  /** How many of those there is stock for. */
  possible: number;
  belowPromise: string | null;
  /** The partners' ids. */
  chosen: string[];
}

export function ShipmentActions(shipment: ShipmentView): ReactElement {
  const { month, when, state, due, leaves, owed, possible, belowPromise, chosen } = shipment;
  const path = `/admin/shipments/${month}`;
  const warning = belowPromise ? `${belowPromise} ` : '';
  const rest =
    owed > possible ? ` The other ${counted(owed - possible, 'member')} will wait, uncharged.` : '';
  return (
    <>
      {state === 'draft' &&
        !due &&
        (belowPromise ? (
          <Confirmation label="Approve anyway" question={`${warning}It will leave like that on ${leaves}.`}>
            <Confirm action={`${path}/approval`} shown={chosen} label="Yes, approve it" />
          </Confirmation>
        ) : (
          <Confirm action={`${path}/approval`} shown={chosen} label="Approve" />
        ))}
      {state === 'approved' && <Action path={`${path}/approval-withdrawal`}>Withdraw the approval</Action>}
      {state === 'sending' && <Action path={`${path}/approval-withdrawal`}>Stop sending</Action>}
      {when === 'now' && state !== 'sending' && possible > 0 && (
        <Confirmation
          label="Send now"
          question={`${warning}This mails ${counted(possible, 'package')} at once, each for one paid month, and can’t be undone.${rest}${due ? '' : ` Whoever is owed one on ${leaves} gets it then.`}`}
        >
          <Confirm action={`${path}/dispatch`} shown={chosen} seen={String(possible)} label="Yes, send now" />
        </Confirmation>
      )}
    </>
  );
}

interface ConfirmProps {
  action: string;
  shown: string[];
  seen?: string;
  label: string;
}

/** Posts the partners and the number of packages that the page showed, so that an old tab cannot send others. */
function Confirm({ action, shown, seen, label }: ConfirmProps): ReactElement {
  return (
    <Form form={useForm(action)} seen={seen}>
      <input type="hidden" name="shown" value={shown.join()} />
      <Submit>{label}</Submit>
    </Form>
  );
}
