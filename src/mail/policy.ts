import type { EmailClass } from '../../views/emails/email.js';
import { mailAllowance } from '../club/mail-allowance.js';

interface Policy {
  priority: number;
  /** How many of each kind one address may get. Past that, a mail is logged as withheld. */
  allowance?: { hour: number; day: number };
  /** Whether each kind counts against ANONYMOUS_MAIL_PER_HOUR. */
  capped: boolean;
}

export const policies: Record<EmailClass, Policy> = {
  // No daily allowance and no cap, or a stranger could use them up and keep a member locked out.
  reset: { priority: 1, allowance: { hour: 3, day: Infinity }, capped: false },
  anonymous: { priority: 2, allowance: mailAllowance, capped: true },
  notice: { priority: 3, capped: false },
  package: { priority: 4, capped: false },
  letter: { priority: 5, capped: false },
};

/** The same mail asked for again within this time is a double click. */
export const REPEAT_SECONDS = 60;

/** With the waits below, even at their shortest, these attempts span more than 27 hours. */
export const MOST_ATTEMPTS = 48;

/** Doubles from 2 seconds to an hour. The jitter keeps a backlog from coming back all at once. */
export function secondsBeforeRetry(attempts: number, random: number = Math.random()): number {
  return Math.min(2 ** attempts, 3600) * (0.75 + random / 2);
}
