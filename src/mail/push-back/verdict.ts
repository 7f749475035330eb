import { MOST_ATTEMPTS, secondsBeforeRetry } from '../policy.js';
import type { SendOutcome } from '../outcome.js';
import type { SmtpFault, SmtpRefusal } from './refusal.js';

/** How the server has been answering, as it stood when a mail was refused. */
export interface Evidence {
  attempts: number;
  /** Whether this mail's last try got the same answer. */
  repeated: boolean;
  /** Whether other mail was accepted since that try. */
  othersAccepted: boolean;
  /** How often it has got that answer again although other mail was accepted in between. */
  strikes: number;
  /** How many other recipients, with no strike, have got it since the server last accepted a mail. */
  othersInARow: number;
  /** Whether mails that got this answer a moment ago were then accepted, so that it was never about them. */
  isTransient: boolean;
  /** For how long the server has accepted nothing. */
  secondsRefusing: number;
  isPaused: boolean;
}

export interface SendVerdict extends Omit<SendOutcome, 'status'> {
  waitSeconds: number;
  /** Whether all mail for this server waits. */
  pausesAll?: boolean;
}

const ACCOUNT_FAULTS: SmtpFault[] = ['login', 'tls', 'sender', 'quota'];

/** So many recipients in a row with one answer show that it is not about them. */
const RECIPIENTS_IN_A_ROW = 3;

/** Throttling that lets nothing through for this long is treated as a quota or an outage. */
const LONGEST_THROTTLE_SECONDS = 10;

/** A mail that is throttled so often while others pass is refused for a reason of its own. */
const MOST_STRIKES = 8;

/** The same for a 5xx in unknown words, before any mail has shown that it is transient. */
const MOST_UNKNOWN_STRIKES = 4;

/** The wait for a mail that gets an account's fault while others are accepted, as when one recipient needs a login. */
const ALONE_SECONDS = 30;

const PAUSE: SendVerdict = { result: 'paused', waitSeconds: 0, pausesAll: true };

/** Decides whose fault a refusal is: by its words where they are known, and otherwise by how the answers behave. */
export function verdictOn(refusal: SmtpRefusal, evidence: Evidence): SendVerdict {
  const { fault, status, permanent } = refusal;
  const { repeated, othersAccepted, strikes, othersInARow, isTransient, secondsRefusing, isPaused } =
    evidence;
  if (fault === 'address' || fault === 'mail') return itsOwnFault(refusal, evidence);
  if (isPaused) return PAUSE;
  if (ACCOUNT_FAULTS.includes(fault))
    return strikes === 0 ? PAUSE : { result: 'paused', waitSeconds: ALONE_SECONDS };

  if (fault === 'connections' || fault === 'pace' || (isTransient && status !== undefined)) {
    if (secondsRefusing > LONGEST_THROTTLE_SECONDS) return PAUSE;
    if (fault === 'connections') return { result: 'throttled', waitSeconds: 0, tooMany: 'connections' };
    if (strikes >= MOST_STRIKES) return itsOwnFault(refusal, evidence);
    return { result: 'throttled', waitSeconds: repeated ? 2 ** strikes : 0, tooMany: 'mails' };
  }

  if (strikes === 0 && othersInARow + 1 >= RECIPIENTS_IN_A_ROW) return PAUSE;
  // Some providers throttle with a 5xx, so unknown words get a second try, and a few more while other mail
  // is being accepted, which may be what uses up the allowed pace.
  const mayBePace = !repeated || (othersAccepted && strikes < MOST_UNKNOWN_STRIKES);
  return permanent && mayBePace ? { result: 'throttled', waitSeconds: 1 } : itsOwnFault(refusal, evidence);
}

export function itsOwnFault(
  { permanent }: Pick<SmtpRefusal, 'permanent'>,
  { attempts }: Pick<Evidence, 'attempts'>,
): SendVerdict {
  return permanent || attempts + 1 >= MOST_ATTEMPTS
    ? { result: 'refused', waitSeconds: 0 }
    : { result: 'deferred', waitSeconds: secondsBeforeRetry(attempts + 1) };
}
