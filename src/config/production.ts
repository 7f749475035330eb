import type { Mailbox } from './formats.js';

export const EXAMPLE_POSTAL_ADDRESS = '123 Example Street, Portland, OR 97201';

export const REQUIRED_IN_PRODUCTION: readonly string[] = [
  'PUBLIC_URL',
  'DATABASE_URL',
  'REDIS_URL',
  'SMTP_URL',
  'SESSION_SECRET',
  'MAIL_FROM',
  'SUPPORT_EMAIL',
  'OPERATOR_EMAIL',
  'POSTAL_ADDRESS',
];

interface Checked {
  secrets: string[];
  mailFrom: Mailbox;
  supportEmail: string;
  operatorEmail: string;
  postalAddress: string;
  rateLimits: boolean;
  clockFile: string | undefined;
}

const isExample = (address: string): boolean => /([@.]example\.(com|org|net)|\.example)$/i.test(address);

const isWeak = (secret: string): boolean =>
  secret.length < 32 || new Set(secret).size < 10 || /change.?me|example/i.test(secret);

/** Development values that are unsafe in production, as pairs of a setting's name and its fault. */
export function productionFaults(settings: Checked): [string, string][] {
  const example = 'is an example value: expected the club’s real address';
  const checks: [string, boolean, string][] = [
    [
      'SESSION_SECRET',
      settings.secrets.some(isWeak),
      'is weak: expected 32 or more random characters, as from `openssl rand -hex 32`',
    ],
    ['MAIL_FROM', isExample(settings.mailFrom.address), example],
    ['SUPPORT_EMAIL', isExample(settings.supportEmail), example],
    ['OPERATOR_EMAIL', isExample(settings.operatorEmail), example],
    ['POSTAL_ADDRESS', /\bexample\b/i.test(settings.postalAddress), example],
    ['RATE_LIMITS', !settings.rateLimits, 'is off: expected on in production'],
    ['CLOCK_FILE', settings.clockFile !== undefined, 'is set: expected the real time in production'],
  ];
  return checks.filter(([, failed]) => failed).map(([name, , fault]) => [name, fault]);
}
