import { createHash } from 'node:crypto';

/**
 * Whose fault a refusal is, as far as its status and words tell.
 * - `address`: it does not exist. `mail`: anything else about this one mail or its mailbox.
 * - `login`, `tls`, `sender`, `quota`: the account's, which every mail would meet.
 * - `pace`, `connections`: too much at once.
 * - `unknown`: only what becomes of other mails can tell.
 */
export type SmtpFault =
  'address' | 'mail' | 'login' | 'tls' | 'sender' | 'quota' | 'pace' | 'connections' | 'unknown';

/** A send that the server did not accept, or did not answer. */
export interface SmtpRefusal {
  fault: SmtpFault;
  /** The server's own words, which may quote the recipient's address. */
  answer: string;
  status?: number;
  /** Whether the mail fails at once, if the fault turns out to be its own. */
  permanent: boolean;
  /** Equal for two answers that differ only in addresses, ids and figures. */
  signature: string;
}

interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

const CLOSING = 421;
const MAILBOX_BUSY = 450;
const BAD_SEQUENCE = 503;
const LOGIN_NEEDED = 530;
const TOO_LARGE = 552;

/** The first that matches counts: "mailbox over quota" is the mail's fault, and "sender unknown" no dead address. */
const knownWords: [SmtpFault, RegExp][] = [
  ['mail', /\b[45]\.2\.[12]\b|\b5\.(2\.3|3\.4)\b|mailbox.{0,20}(full|quota)|too (large|big)|gr[ae]ylist/i],
  ['mail', /(user|recipient) (is )?over quota|(disk|storage) quota/i],
  ['quota', /quota|\b5\.4\.5\b|(daily|monthly|hourly).{0,30}limit|credits exceeded/i],
  ['connections', /too many.{0,30}(connections|clients|sessions)|concurrent connections/i],
  [
    'pace',
    /throttl|too many (requests|messages|e?mails)|rate.{0,10}(limit|exceed)|too (fast|quickly)|slow down/i,
  ],
  ['sender', /not verified|unverified|verified sender|sender (address|identity|signature)|\b5\.1\.[78]\b/i],
  [
    'address',
    /\b5\.1\.(1|2|10)\b|no such (user|mailbox|recipient)|(user|recipient) unknown|unknown (user|recipient)/i,
  ],
];

const explanations: Partial<Record<SmtpFault, string>> = {
  login: 'The SMTP server refused the login: ',
  tls: 'TLS with the SMTP server failed: ',
  sender: 'The SMTP server refused the sender in MAIL_FROM: ',
};

export function refusalOf(thrown: unknown): SmtpRefusal {
  const error = thrown as SmtpError;
  const { responseCode: status, response: said = error.message } = error;
  const fault = faultOf(error, said.replace(/\S*@\S*/g, ''));
  const words = `${status ?? ''} ${said.replace(/\S*[@\d]\S*/g, '')}`;
  return {
    fault,
    answer: `${explanations[fault] ?? ''}${said}`,
    status,
    permanent:
      status === undefined
        ? fault === 'mail'
        : status >= 500 && status !== BAD_SEQUENCE && isAboutMail(error),
    signature: createHash('sha256').update(words).digest('base64url').slice(0, 16),
  };
}

const isAboutMail = ({ code }: SmtpError): boolean => code === 'EENVELOPE' || code === 'EMESSAGE';

function faultOf(error: SmtpError, words: string): SmtpFault {
  const { code, command, message, responseCode: status } = error;
  if (status === undefined) {
    // A bad certificate surfaces as a socket error, with only its message to tell it by.
    if (code === 'ETLS' || (code === 'ESOCKET' && /certificate|SSL|TLS/.test(message))) return 'tls';
    if (code === 'EAUTH' || code === 'ENOAUTH') return 'login';
    // With no status, nodemailer itself could not send the message as it is.
    return isAboutMail(error) ? 'mail' : 'unknown';
  }
  const known = knownWords.find(([, pattern]) => pattern.test(words))?.[0];
  if (known === 'quota' || known === 'connections') return known;
  if (!isAboutMail(error)) {
    // No mail has been named yet. A passing refusal here is of the connection.
    if (status < 500) return 'connections';
    return code === 'ETLS' ? 'tls' : code === 'EAUTH' || status === LOGIN_NEEDED ? 'login' : 'unknown';
  }
  if (status === LOGIN_NEEDED) return 'login';
  if (known === 'pace' || status === CLOSING) return 'pace';
  if (status < 500 && known !== 'sender')
    return known === 'mail' || (status === MAILBOX_BUSY && command === 'RCPT TO') ? 'mail' : 'unknown';
  if (command === 'MAIL FROM' && status !== BAD_SEQUENCE) return status === TOO_LARGE ? 'mail' : 'sender';
  return known ?? 'unknown';
}
