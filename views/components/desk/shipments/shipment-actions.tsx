import type { ReactElement } from 'react';
import { counted } from '../../../../src/club/counted.js';
import { lineupSeen } from '../../../../src/club/lineup.js';
import { Confirmation } from '../../confirmation.js';
import { Checkbox } from '../../forms/checkbox.js';
import { Form, Submit } from '../../forms/form.js';
import { useForm } from '../../forms/use-form.js';
import { Action } from '../action.js';

export interface ShipmentView {
  /** YYYY-MM */
  month: string;
  when: 'past' | 'now' | 'later';
  state: 'draft' | 'approved' | 'sending' | 'sent' | 'unsent';
  /** Its day and hour have come. */
  due: boolean;
  /** As "January 15 at 8:00 AM". */
  leaves: string;
  owed: number;
  /** How many of those there is stock for. */
  possible: number;
  /** Those who joined, resumed or paid by hand after the hour. */
  newcomers: number;
  possibleWithNewcomers: number;
  waitsForStripe: boolean;
  belowPromise: string | null;
  /** The partners' ids. */
  chosen: string[];
}

export function ShipmentActions(shipment: ShipmentView): ReactElement {
  const { month, when, state, due, leaves, possible, possibleWithNewcomers, belowPromise, chosen } = shipment;
  const path = `/admin/shipments/${month}`;
  const canSend =
    state === 'sending'
      ? shipment.waitsForStripe && possibleWithNewcomers > possible
      : possibleWithNewcomers > 0;
  return (
    <>
      {state === 'draft' &&
        (!due || possible === 0) &&
        (belowPromise ? (
          <Confirmation
            label="Approve anyway"
            question={`${belowPromise} It will leave like that ${due ? 'for whoever is owed it this month' : `on ${leaves}`}.`}
          >
            <Action path={`${path}/approval`} seen={lineupSeen(chosen)} main>
              Yes, approve it
            </Action>
          </Confirmation>
        ) : (
          <Action path={`${path}/approval`} seen={lineupSeen(chosen)} main>
            Approve
          </Action>
        ))}
      {state !== 'draft' && (
        <Action path={`${path}/approval-withdrawal`}>
          {state === 'sending' ? 'Stop sending' : 'Withdraw the approval'}
        </Action>
      )}
      {when === 'now' && canSend && <SendNow {...shipment} />}
    </>
  );
}

function SendNow(shipment: ShipmentView): ReactElement {
  const { month, due, leaves, owed, possible, newcomers, possibleWithNewcomers, belowPromise, chosen } =
    shipment;
  const form = useForm(`/admin/shipments/${month}/dispatch`);
  const more = possibleWithNewcomers - possible;
  const question = [
    belowPromise,
    possible > 0 && !shipment.waitsForStripe
      ? `This mails ${counted(possible, 'package')} at once, each for one paid month, and can’t be undone.`
      : 'This adds only those whom you include. Each uses one paid month, and it can’t be undone.',
    owed > possible && `The other ${counted(owed - possible, 'member')} will wait, uncharged.`,
    more > 0 &&
      more < newcomers &&
      `There is stock for ${counted(more, 'newcomer')}. The rest would follow as codes are added.`,
    !due && `Whoever is owed one on ${leaves} gets it then.`,
  ];
  return (
    <Confirmation label="Send now" question={question.filter(Boolean).join(' ')}>
      <Form form={form} seen={lineupSeen(chosen, possible)}>
        <input type="hidden" name="newcomers" value="no" />
        <input type="hidden" name="seenWithNewcomers" value={lineupSeen(chosen, possibleWithNewcomers)} />
        {more > 0 && (
          <Checkbox
            name="includeNewcomers"
            label={`Include ${counted(newcomers, 'newcomer')}, who joined, resumed or paid after ${leaves}, and ${newcomers === 1 ? 'was' : 'were'} told next month`}
          />
        )}
        <Submit>Yes, send now</Submit>
      </Form>
    </Confirmation>
  );
}
