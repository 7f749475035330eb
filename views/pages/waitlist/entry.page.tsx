import type { ReactElement } from 'react';
import { Confirmation } from '../../components/confirmation.js';
import { SmallPage } from '../../components/small-page.js';
import { BringAFriend, type Referral } from '../../components/waitlist/bring-a-friend.js';
import { PlacePassed } from '../../components/waitlist/place-passed.js';
import { PlaceTicket } from '../../components/waitlist/place-ticket.js';
import { PreferencesForm, type PreferencesProps } from '../../components/waitlist/preferences-form.js';
import type { Head } from '../../head.js';

interface Props extends PreferencesProps {
  email: string;
  /** Null until the entry is confirmed. */
  place: number | null;
  numberInLine: number | null;
  invited: boolean;
  /** They let an invitation run out. */
  lapsed: boolean;
  referral: Referral | null;
  /** They have left the line as a member. */
  admitted: boolean;
  /** For someone whose invitation has lapsed, or is open while the club takes cards. */
  plansPath?: string;
}

export const head: Head = { title: 'Your place in line', sheets: ['waitlist'] };

export default function EntryPage({
  email,
  place,
  numberInLine,
  invited,
  lapsed,
  admitted,
  plansPath,
  referral,
  ...preferences
}: Props): ReactElement {
  const { token, planId } = preferences;
  const title = admitted ? 'Your wait is over' : 'Your place in line';
  return (
    <SmallPage title={place === null ? 'Not confirmed yet' : title} lead={email}>
      {place === null ? (
        <p>
          You have no place in line until you press the button in our email. If it no longer works,{' '}
          <a href={`/waitlist?plan=${planId}`}>ask for a fresh one</a>.
        </p>
      ) : (
        <>
          {numberInLine && <PlaceTicket place={numberInLine} planId={planId} />}
          <NextStep invited={invited} lapsed={lapsed} admitted={admitted} plansPath={plansPath} />
          {referral && <BringAFriend {...referral} />}
          <PreferencesForm
            {...preferences}
            isMember={admitted}
            action="/waitlist/entry"
            button="Save changes"
          />
        </>
      )}
      <p>
        <a href={`/waitlist/entry/data?token=${token}`}>Download this entry</a> (JSON), or get a link to{' '}
        <a href="/my-data">all that we keep about you</a>.
      </p>
      <Confirmation
        label="Leave the waitlist"
        question={
          admitted
            ? 'We will erase your entry and its emails, and club news stops. Your membership and any subscription go on.'
            : 'We will erase your entry and our record of the emails we sent you. If you join again, you start at the back of the line.'
        }
      >
        <form method="post" action="/waitlist/entry/erasure">
          <input type="hidden" name="token" value={token} />
          <button className="button">Yes, erase my entry</button>
        </form>
      </Confirmation>
    </SmallPage>
  );
}

function NextStep({
  invited,
  lapsed,
  admitted,
  plansPath,
}: Pick<Props, 'invited' | 'lapsed' | 'admitted' | 'plansPath'>): ReactElement {
  if (admitted) {
    return (
      <p>
        You have left the line as a member. Your plan and your months are on{' '}
        <a href="/membership">your membership page</a>.
      </p>
    );
  }
  if (lapsed) return <PlacePassed href={plansPath} />;
  if (!invited) return <p>Nothing is charged. We will write when a place opens.</p>;
  if (!plansPath) return <p>A place has opened for you. Our invitation email says what to do next.</p>;
  return (
    <>
      <p>A place has opened for you.</p>
      <a className="button" href={plansPath}>
        Choose my plan
      </a>
    </>
  );
}
