import { randomBytes, randomUUID } from 'node:crypto';
import pg from 'pg';
import { hashPassword } from '../../src/auth/passwords/hashing.js';
import { CommandError } from '../../src/cli/command-error.js';
import { freePort, LOOPBACK } from '../../src/cli/local/ports.js';
import { findPostgres, startPostgres } from '../../src/cli/local/postgres.js';
import { startProduct, type Child } from '../support/child.js';
import { scratchFolder, startEmptyRedis } from '../support/services.js';
import { SmtpSink } from '../support/smtp-sink.js';
import { onServerCore } from './machine.js';

export type Headers = Record<string, string>;

export const AS_JSON = { Accept: 'application/json', 'Content-Type': 'application/json' };

export const BROWSER = { 'Accept-Encoding': 'gzip, deflate, br, zstd' };

const PRODUCTION = {
  NODE_ENV: 'production',
  MAIL_FROM: 'hello@club.test',
  SUPPORT_EMAIL: 'support@club.test',
  OPERATOR_EMAIL: 'desk@club.test',
  POSTAL_ADDRESS: 'PO Box 1, Portland, OR 97201',
  ANONYMOUS_MAIL_PER_HOUR: '1000000000',
  TRUST_PROXY: 'loopback',
};

const NO_LIMITS = { NODE_ENV: '', RATE_LIMITS: 'off' };

/** The built product, on a Postgres with its default durability, a Redis and an SMTP sink of its own. */
export class Site {
  private constructor(
    readonly url: string,
    readonly web: Child,
    readonly sink: SmtpSink,
    readonly folder: string,
    readonly settings: Record<string, string>,
  ) {}

  /** Starts the web process. Production refuses to lift the limits, so `limits: false` logs as a local run does. */
  static async start({ limits = true } = {}): Promise<Site> {
    const folder = scratchFolder('bench');
    const [port, redisPort, sink] = await Promise.all([freePort(), freePort(), SmtpSink.start()]);
    await startEmptyRedis(folder, redisPort);
    const url = `http://${LOOPBACK}:${port}`;
    const settings = {
      ...(await startPostgres(folder, await findPostgres(folder))),
      PORT: String(port),
      PUBLIC_URL: url,
      REDIS_URL: `redis://${LOOPBACK}:${redisPort}`,
      SMTP_URL: sink.url,
      SESSION_SECRET: randomBytes(32).toString('hex'),
      ...PRODUCTION,
    };
    const web = await startProduct('web', {
      folder,
      settings: { ...settings, ...(limits ? {} : NO_LIMITS) },
    });
    return new Site(url, onServerCore(web), sink, folder, settings);
  }

  async startWorker(): Promise<Child> {
    return onServerCore(await startProduct('worker', this));
  }

  async sql<Row extends object>(text: string, values?: unknown[]): Promise<Row[]> {
    const client = new pg.Client(this.settings.DATABASE_URL);
    await client.connect();
    return (await client.query<Row>(text, values).finally(() => client.end())).rows;
  }

  async get(path: string, headers: Headers = {}): Promise<string> {
    return (await ask(this.url + path, { headers })).text();
  }

  post(path: string, body: object, headers: Headers = {}): Promise<Response> {
    const request = { method: 'POST', body: JSON.stringify(body), headers: { ...AS_JSON, ...headers } };
    return ask(this.url + path, request);
  }

  upload(path: string, fields: Record<string, string | File>, headers: Headers): Promise<Response> {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) body.set(name, value);
    return ask(this.url + path, {
      method: 'POST',
      body,
      headers: { ...headers, Accept: 'application/json' },
    });
  }

  /** Makes an account, and gives the header that its requests carry. */
  async signIn(role: 'member' | 'operator'): Promise<Headers> {
    const [email, password] = [`${role}@example.com`, randomUUID()];
    const account = [email, role, await hashPassword(password)];
    await this.sql(
      `WITH person AS (INSERT INTO people (email) VALUES ($1) RETURNING id)
       INSERT INTO accounts (person_id, email, role, password_hash) SELECT id, $1, $2, $3 FROM person`,
      account,
    );
    const { headers } = await this.post('/auth/sign-in', { email, password });
    return { Cookie: /ct_session=[^;]+/.exec(headers.getSetCookie().join())?.[0] ?? '' };
  }
}

/** Takes nothing but a 200, so that no figure comes from an error or a redirect. */
export async function ask(url: string, request: RequestInit = {}): Promise<Response> {
  const response = await fetch(url, { ...request, redirect: 'manual' });
  if (response.status !== 200) throw new CommandError(`${url} answered ${response.status}.`);
  return response;
}
