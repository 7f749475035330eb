/**
 * What came of one try.
 * - `deferred`: this mail is tried again later.
 * - `refused`: this mail has failed.
 * - `paused`: the account or the server is at fault, not the mail. Costs no attempt.
 * - `throttled`: it was sent too fast, or may have been. Costs no attempt.
 */
export const sendResults = ['sent', 'deferred', 'refused', 'paused', 'throttled'] as const;
export type SendResult = (typeof sendResults)[number];

/** What a result is called in `mail_outcomes` and in the metrics, where `paused` keeps its released name. */
export const outcomeLabel = (result: SendResult): string => (result === 'paused' ? 'held' : result);

export interface SendOutcome {
  result: SendResult;
  /** The SMTP status, which is safe to show anywhere. The server's words may quote an address. */
  status?: number;
  /** What the worker should cut back on. */
  tooMany?: 'mails' | 'connections';
}

/** A server may answer anything. Postgres refuses a NUL, and a link that a spam filter quotes could open a card. */
export const storableText = (answer: string): string =>
  answer
    .replaceAll('\0', '')
    .replace(/(token(?:=|%3D))[\w.-]+/gi, '$1…')
    .slice(0, 1000);
