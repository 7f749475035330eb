import { resolve } from 'node:path';
import type { Environment } from './environment.js';
import * as format from './formats.js';
import { EXAMPLE_POSTAL_ADDRESS, productionFaults, REQUIRED_IN_PRODUCTION } from './production.js';
import { SettingsError } from './settings-error.js';

export interface StripeSettings {
  secretKey: string;
  /** Without it, payments arrive only through the return page and the daily reconciliation. */
  webhookSecret: string | undefined;
  livemode: boolean;
  /** A stand-in's origin, in place of Stripe's own hosts. */
  apiUrl: string | undefined;
}

/** Every setting, validated. `docs/configuration.md` says what each one means. */
export class Settings {
  readonly production: boolean;
  readonly port: number;
  readonly host: string;
  readonly publicUrl: string;
  readonly https: boolean;
  readonly trustProxy: number | string[];
  readonly dataDir: string;
  readonly logLevel: string;

  /** These three and the secrets are empty when unset. A command names those it needs in `required`. */
  readonly databaseUrl: string;
  readonly redisUrl: string;
  readonly smtpUrl: string;
  readonly secrets: string[];
  readonly inboxUrl: string | undefined;
  readonly databasePoolSize: number;

  /** Without a name, mail goes out under the club's. */
  readonly mailFrom: format.Mailbox;
  readonly supportEmail: string;
  readonly operatorEmail: string;
  readonly postalAddress: string;
  readonly mailWebhookSecret: string | undefined;
  readonly lettersSmtpUrl: string | undefined;
  readonly smtpConnections: number;
  readonly mailRate: number | undefined;
  readonly mailTimeoutSeconds: number;
  readonly anonymousMailPerHour: number;

  /** Undefined while the club takes no cards. */
  readonly stripe: StripeSettings | undefined;
  readonly customerPortalUrl: string | undefined;
  readonly socialUrl: string | undefined;
  readonly blogUrl: string | undefined;
  readonly countdownTo: Date | undefined;
  readonly legalUpdatedOn: string | undefined;

  readonly passwordMinLength: number;
  readonly rateLimits: boolean;
  readonly clockFile: string | undefined;
  readonly metricsToken: string | undefined;

  /** @throws SettingsError, which names every bad or missing setting. */
  constructor(env: Environment, required: readonly string[] = []) {
    this.production = env.NODE_ENV?.trim() === 'production';
    const needed = this.production ? REQUIRED_IN_PRODUCTION : required;
    const faults = new Map<string, string>();

    // A fault never quotes the value, which may hold a password.
    const read = <T>(name: string, { expected, parse }: format.Format<T>): T | undefined => {
      const text = env[name]?.trim();
      const value = text ? parse(text) : undefined;
      if (text && value === undefined) faults.set(name, `is not valid: expected ${expected}`);
      if (!text && needed.includes(name)) faults.set(name, `is not set: expected ${expected}`);
      return value;
    };

    this.port = read('PORT', format.wholeNumber(1, 65535)) ?? 3000;
    this.host = read('HOST', format.hostName) ?? '127.0.0.1';
    this.publicUrl = read('PUBLIC_URL', format.origin) ?? localUrl(this.host, this.port);
    this.https = this.publicUrl.startsWith('https:');
    this.trustProxy = read('TRUST_PROXY', format.proxies) ?? 0;
    this.dataDir = resolve(read('DATA_DIR', format.anyText) ?? '.data');
    this.logLevel = read('LOG_LEVEL', format.oneOf('debug', 'info', 'warn', 'error', 'silent')) ?? 'info';

    this.databaseUrl = read('DATABASE_URL', format.databaseUrl) ?? '';
    this.databasePoolSize = read('DATABASE_POOL_SIZE', format.wholeNumber(3, 1000)) ?? 10;
    this.redisUrl = read('REDIS_URL', format.url('redis', 'rediss')) ?? '';
    this.smtpUrl = read('SMTP_URL', format.url('smtp', 'smtps')) ?? '';
    this.secrets = read('SESSION_SECRET', format.secrets) ?? [];
    this.inboxUrl = read('INBOX_URL', format.webUrl);

    const from = read('MAIL_FROM', format.mailbox);
    this.mailFrom = { name: from?.name ?? '', address: from?.address ?? 'hello@example.com' };
    this.supportEmail = read('SUPPORT_EMAIL', format.emailAddress) ?? 'support@example.com';
    this.operatorEmail = read('OPERATOR_EMAIL', format.emailAddress) ?? 'operator@example.com';
    this.postalAddress = read('POSTAL_ADDRESS', format.anyText) ?? EXAMPLE_POSTAL_ADDRESS;
    this.mailWebhookSecret = read('MAIL_WEBHOOK_SECRET', format.anyText);
    this.lettersSmtpUrl = read('LETTERS_SMTP_URL', format.url('smtp', 'smtps'));
    this.smtpConnections = read('SMTP_CONNECTIONS', format.wholeNumber(1, 100)) ?? 8;
    this.mailRate = read('MAIL_RATE', format.positiveNumber);
    this.mailTimeoutSeconds = read('MAIL_TIMEOUT_SECONDS', format.wholeNumber(1, 600)) ?? 120;
    this.anonymousMailPerHour = read('ANONYMOUS_MAIL_PER_HOUR', format.wholeNumber(1, 1e9)) ?? 1000;

    const secretKey = read('STRIPE_SECRET_KEY', format.stripeKey);
    const webhookSecret = read('STRIPE_WEBHOOK_SECRET', format.stripeWebhookSecret);
    const apiUrl = read('STRIPE_API_URL', format.origin);
    this.stripe = secretKey
      ? { secretKey, webhookSecret, apiUrl, livemode: secretKey.includes('k_live_') }
      : undefined;
    if (apiUrl && this.production)
      faults.set('STRIPE_API_URL', 'is set: expected Stripe itself in production');

    this.customerPortalUrl = read('CUSTOMER_PORTAL_URL', format.webUrl);
    this.socialUrl =
      read('SOCIAL_URL', format.webUrl) ?? (this.production ? undefined : 'https://example.com/social');
    this.blogUrl = read('BLOG_URL', format.webUrl);
    this.countdownTo = read('COUNTDOWN_TO', format.instant);
    this.legalUpdatedOn = read('LEGAL_UPDATED_ON', format.calendarDate);

    this.passwordMinLength = read('PASSWORD_MIN_LENGTH', format.wholeNumber(6, 128)) ?? 6;
    this.rateLimits = read('RATE_LIMITS', format.oneOf('on', 'off')) !== 'off';
    this.clockFile = read('CLOCK_FILE', format.anyText);
    this.metricsToken = read('METRICS_TOKEN', format.anyText);

    for (const [name, fault] of this.production ? productionFaults(this) : []) {
      if (!faults.has(name)) faults.set(name, fault);
    }
    if (faults.size > 0) throw new SettingsError([...faults].map(([name, fault]) => `${name} ${fault}.`));
  }
}

/** A URL has no place for the interface that an IPv6 address may name after a `%`. */
function localUrl(host: string, port: number): string {
  if (['127.0.0.1', '0.0.0.0', '::1', '::'].includes(host)) return new URL(`http://localhost:${port}`).origin;
  return new URL(`http://${host.includes(':') ? `[${host.replace(/%.*/, '')}]` : host}:${port}`).origin;
}
