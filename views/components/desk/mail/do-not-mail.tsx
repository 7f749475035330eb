import { Fragment, type ReactElement } from 'react';
import { ConfirmAction } from '../action.js';
import { Panel } from '../panel.js';

/** Why an address is on the do-not-mail list, and what that stops. */
const reasons = {
  bounce: ['Mail to it bounced', 'No mail is sent to it, not even a password reset or a package.'],
  complaint: [
    'They reported a mail as spam',
    'They get no letters. What they ask for or paid for still goes.',
  ],
  unsubscribed: ['They unsubscribed', 'They get no letters. What they ask for or paid for still goes.'],
} as const;

export type ListedFor = keyof typeof reasons;

export interface ListingView {
  reason: ListedFor;
  /** "reported by Postmark". */
  source: string;
  at: string;
}

export const listedNote = (reason: ListedFor): string => `On the do-not-mail list. ${reasons[reason][0]}.`;

/** `path` is the page of the person or the mail whose address it is. */
export function AllowMailAction({ path, reason }: { path: string; reason: ListedFor }): ReactElement {
  return (
    <ConfirmAction
      path={`${path}/listing-removal`}
      seen={reason}
      label="Take off the list"
      question={`${reason === 'bounce' ? 'Do this only if their mailbox works again. An unsubscribe or a complaint still stands' : 'Do this only if they asked. It gives back no consent'}. Take the address off your mail provider’s suppression list too: the club cannot, and the provider would go on dropping its mail.`}
    >
      {reason === 'bounce' ? 'Yes, allow mail again' : 'Yes, allow letters again'}
    </ConfirmAction>
  );
}

export function DoNotMailPanel({ path, listings }: { path: string; listings: ListingView[] }): ReactElement {
  return (
    <Panel title="On the do-not-mail list">
      {listings.map(({ reason, source, at }) => (
        <Fragment key={reason}>
          <p>
            <strong>{reasons[reason][0]}</strong> ({at}, {source}). {reasons[reason][1]}
          </p>
          <AllowMailAction path={path} reason={reason} />
        </Fragment>
      ))}
    </Panel>
  );
}
