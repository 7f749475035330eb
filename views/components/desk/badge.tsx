import type { ReactElement } from 'react';

/** Every state that a record on the desk can be in, with its words and its tone. */
const states = {
  waiting: ['Waiting', 'watch'],
  approved: ['Approved', 'good'],
  declined: ['Declined', 'plain'],
  held: ['Likely spam', 'bad'],
  unconfirmed: ['Unconfirmed', 'plain'],
  confirmed: ['In line', 'good'],
  invited: ['Invited', 'watch'],
  lapsed: ['Invitation lapsed', 'plain'],
  admitted: ['Became a member', 'good'],
  sent: ['Sent', 'good'],
  failed: ['Failed', 'bad'],
  bounced: ['Bounced', 'bad'],
  complained: ['Reported as spam', 'bad'],
  unsubscribed: ['Unsubscribed', 'plain'],
  cancelled: ['Canceled', 'plain'],
  withheld: ['Withheld', 'watch'],
  draft: ['Draft', 'watch'],
  scheduled: ['Scheduled', 'watch'],
  sending: ['Sending', 'watch'],
  partial: ['Partly sent', 'watch'],
  unsent: ['Reached nobody', 'bad'],
  unplanned: ['Not planned', 'plain'],
  stopped: ['Stopped', 'plain'],
  published: ['Published', 'good'],
  unpublished: ['Not on the site', 'watch'],
  paused: ['Paused', 'watch'],
  closed: ['Closed', 'plain'],
  'in-stock': ['In stock', 'watch'],
  expired: ['Expired, or about to', 'bad'],
  withdrawn: ['Withdrawn', 'plain'],
  member: ['Ordinary', 'plain'],
  operator: ['Operator', 'good'],
} as const;

export type State = keyof typeof states;

/** For a filter's menu. */
export const stateOptions = (...some: State[]): Record<string, string> =>
  Object.fromEntries(some.map((state) => [state, states[state][0]]));

export type Tone = 'good' | 'watch' | 'bad' | 'plain';

export const Pill = ({ tone, children }: { tone: Tone; children: string }): ReactElement => (
  <span className={`pill tone--${tone}`}>{children}</span>
);

export function Badge({ state }: { state: State }): ReactElement {
  const [words, tone] = states[state];
  return <Pill tone={tone}>{words}</Pill>;
}
