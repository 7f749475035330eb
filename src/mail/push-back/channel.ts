import type { Settings } from '../../config/settings.js';
import { policies } from '../policy.js';

export type ChannelName = 'mail' | 'letters';

/** An SMTP server and the mail that goes through it. Each has its own queue, connections, pace and pauses. */
export interface Channel {
  name: ChannelName;
  url: string;
  priorities: number[];
}

const ALL = Object.values(policies).map(({ priority }) => priority);
const LETTERS = policies.letter.priority;

/** The first is for all mail that has no other. */
export function channelsOf({ smtpUrl, lettersSmtpUrl }: Settings): [Channel, ...Channel[]] {
  if (!lettersSmtpUrl || lettersSmtpUrl === smtpUrl) return [{ name: 'mail', url: smtpUrl, priorities: ALL }];
  return [
    { name: 'mail', url: smtpUrl, priorities: ALL.filter((priority) => priority !== LETTERS) },
    { name: 'letters', url: lettersSmtpUrl, priorities: [LETTERS] },
  ];
}

/** As SQL: when a mail of one of these priorities was last accepted. */
export const lastSentAt = (priorities: number[] = ALL): string => `(
  SELECT max((SELECT max(finished_at) FROM outbox WHERE state = 'sent' AND priority = wanted))
  FROM unnest(ARRAY[${priorities.join()}]) AS wanted)`;

/** As SQL: the outbox rows that go through this channel. */
export const isInChannel = ({ priorities }: Channel): string => `priority IN (${priorities.join()})`;
