import { isEmail, isISO8601 } from 'class-validator';
import ipaddr from 'ipaddr.js';
import addressparser from 'nodemailer/lib/addressparser';
import { portlandInstant } from '../club/calendar.js';

/** How one kind of setting is written. `parse` gives undefined for text that is not of that kind. */
export interface Format<T> {
  expected: string;
  parse: (text: string) => T | undefined;
}

export interface Mailbox {
  name: string;
  address: string;
}

const where = (expected: string, holds: (text: string) => boolean): Format<string> => ({
  expected,
  parse: (text) => (holds(text) ? text : undefined),
});

export const anyText = where('some text', () => true);

export const oneOf = <T extends string>(...choices: T[]): Format<T> => ({
  expected: choices.join(' or '),
  parse: (text) => choices.find((choice) => choice === text.toLowerCase()),
});

export const wholeNumber = (least: number, most: number): Format<number> => ({
  expected: `a whole number from ${least} to ${most}`,
  parse: (text) => (/^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined),
});

export const positiveNumber: Format<number> = {
  expected: 'a number above 0, such as 10 or 0.5',
  parse: (text) => (/^\d*\.?\d+$/.test(text) && +text > 0 ? +text : undefined),
};

export const url = (...schemes: string[]): Format<string> =>
  where(
    `a URL that starts with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}`,
    (text) => URL.canParse(text) && schemes.some((scheme) => text.toLowerCase().startsWith(`${scheme}://`)),
  );

export const webUrl = url('https', 'http');

const postgresUrl = url('postgres', 'postgresql');

/** A URL that names a socket in its query has no host, which `URL` alone would refuse. */
export const databaseUrl = where(
  postgresUrl.expected,
  (text) => postgresUrl.parse(text.replace('@/', '@localhost/')) !== undefined,
);

export const origin: Format<string> = {
  expected: 'an origin with no path, such as https://club.example.com',
  parse: (text) => {
    const parsed = webUrl.parse(text) === undefined ? undefined : new URL(text);
    return parsed && parsed.href === `${parsed.origin}/` ? parsed.origin : undefined;
  },
};

export const stripeKey = where('Stripe’s secret key, which starts with sk_test_ or sk_live_', (text) =>
  /^[sr]k_(test|live)_\w+$/.test(text),
);

export const stripeWebhookSecret = where('the webhook’s signing secret, which starts with whsec_', (text) =>
  /^whsec_\S+$/.test(text),
);

export const hostName = where(
  'an IP address or a host name, such as 0.0.0.0',
  (text) => ipaddr.isValid(text) || (/^[a-z\d.-]+$/i.test(text) && URL.canParse(`http://${text}`)),
);

export const emailAddress = where('one email address', (text) => isEmail(text, { require_tld: false }));

export const mailbox: Format<Mailbox> = {
  expected: 'one email address, alone or as Name <address>',
  parse: (text) => {
    const [first, ...others] = addressparser(text, { flatten: true });
    const address = emailAddress.parse(first?.address ?? '');
    return first && address && others.length === 0 ? { name: first.name, address } : undefined;
  },
};

export const calendarDate = where(
  'a date such as 2026-03-15',
  (text) => /^\d{4}-\d\d-\d\d$/.test(text) && isISO8601(text, { strict: true }),
);

export const instant: Format<Date> = {
  expected:
    'a date or time such as 2026-03-15 or 2026-03-15T09:00 (Portland time, unless it gives an offset)',
  parse: (text) =>
    /^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d)?|T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/.test(text) &&
    isISO8601(text, { strict: true })
      ? portlandInstant(text)
      : undefined,
};

const items = (text: string): string[] =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);

export const secrets: Format<string[]> = {
  expected: 'one or more secrets, separated by commas, newest first',
  parse: (text) => (items(text).length > 0 ? items(text) : undefined),
};

const isProxy = (item: string): boolean =>
  ['loopback', 'linklocal', 'uniquelocal'].includes(item) ||
  ipaddr.isValid(item) ||
  (ipaddr.isValidCIDR(item) && !item.endsWith('/0'));

/** `true` is left out on purpose: it would let any client choose its own address. */
export const proxies: Format<number | string[]> = {
  expected: 'how many proxies stand in front, or their addresses, such as loopback or 10.0.0.0/8',
  parse: (text) => {
    if (text === 'false') return 0;
    if (/^\d\d?$/.test(text)) return +text;
    return items(text).every(isProxy) ? items(text) : undefined;
  },
};
