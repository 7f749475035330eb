/**
 * What came of one try.
 * - `deferred`: a network error or a 4xx. Tried again later.
 * - `refused`: a 5xx for the recipient or the message. Final.
 * - `paused`: the login, TLS or the sender's address is at fault, not the mail. Costs no attempt.
 */
export const sendResults = ['sent', 'deferred', 'refused', 'paused'] as const;
export type SendResult = (typeof sendResults)[number];

/** What a result is called in `mail_outcomes` and in the metrics, where `paused` keeps its released name. */
export const outcomeLabel = (result: SendResult): string => (result === 'paused' ? 'held' : result);

export interface Outcome {
  result: SendResult;
  /** The server's own words, which may quote the recipient's address. */
  answer: string;
  /** The SMTP status, which is safe to show anywhere. */
  status?: number;
  /** Whether every other mail would meet the same fault. */
  affectsAll?: boolean;
  /** Whether the server said that the address does not exist. */
  deadAddress?: boolean;
}

/** A server may answer anything, and Postgres refuses a NUL. */
export const storable = (answer: string): string => answer.replaceAll('\0', '').slice(0, 1000);

interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

const LOGIN_NEEDED = 530;
const BAD_SEQUENCE = 503;
const TOO_LARGE = 552;

export function outcomeOfError(error: unknown): Outcome {
  const { code = '', command, message, response, responseCode: status } = error as SmtpError;
  const said = response ?? message;
  const paused = (reason: string, affectsAll: boolean): Outcome => ({
    result: 'paused',
    answer: `${reason}: ${said}`,
    status,
    affectsAll,
  });

  if (['EAUTH', 'ENOAUTH'].includes(code) || status === LOGIN_NEEDED) {
    // A server may ask a login for some recipients only, and their mail must not delay the rest.
    return paused('The SMTP server refused the login', command !== 'RCPT TO' && command !== 'DATA');
  }
  // A bad certificate surfaces as a socket error, with only its message to tell it by.
  if (code === 'ETLS' || (code === 'ESOCKET' && /certificate|SSL|TLS/.test(message))) {
    return paused('TLS with the SMTP server failed', true);
  }
  const permanent = status !== undefined && status >= 500 && status !== BAD_SEQUENCE;
  if (permanent && command === 'MAIL FROM' && status !== TOO_LARGE) {
    return paused('The SMTP server refused the sender in MAIL_FROM', true);
  }
  // Without a status, these two codes mean that nodemailer itself could not send the message as it is.
  const aboutThisMail = ['EENVELOPE', 'EMESSAGE'].includes(code) && (permanent || status === undefined);
  return {
    result: aboutThisMail ? 'refused' : 'deferred',
    answer: said,
    status,
    deadAddress: permanent && /\b5\.1\.1\b/.test(said),
  };
}
