import { afterAll, beforeAll, expect } from '@jest/globals';
import supertest from 'supertest';
import { Log } from '../../src/config/log.js';
import { Settings } from '../../src/config/settings.js';
import { createApp, startWorker } from '../../src/create-app.js';
import { ON_HOLD } from '../../src/mail/outbox-mail.entity.js';
import { createDatabase } from './database.js';
import { eventually } from './eventually.js';
import { startInbox } from './inbox.js';
import { freePort } from './ports.js';
import { startRedis } from './redis.js';

export type Site = Awaited<ReturnType<typeof startSite>>;
export type Client = ReturnType<typeof supertest.agent>;

/** Fills the empty database before the app starts and migrates it. */
type Restore = (databaseUrl: string, redisUrl: string) => Promise<void>;

let clients = 0;

/** A different address each time, as a proxy in front of the site would report it. */
export const newAddress = () => `198.18.${++clients >> 8}.${clients & 255}`;

/** The whole product, web and worker, on a database, a Redis and an SMTP server of its own. */
async function startSite(env: Record<string, string> = {}, restore?: Restore) {
  const [database, redis, inbox, port] = await Promise.all([
    createDatabase({ migrated: !restore }),
    startRedis(),
    startInbox(),
    freePort(),
  ]);
  await restore?.(database.url, redis.url);
  const url = `http://127.0.0.1:${port}`;
  const environment = {
    PORT: String(port),
    PUBLIC_URL: url,
    DATABASE_URL: database.url,
    REDIS_URL: redis.url,
    SMTP_URL: inbox.url,
    SESSION_SECRET: 'a secret that only the tests use',
    TRUST_PROXY: 'loopback',
    ...env,
  };
  const logs: string[] = [];

  async function boot(changes: Record<string, string> = {}, { worker = true } = {}) {
    const settings = new Settings({ ...environment, ...changes });
    if (settings.stripe && !settings.stripe.apiUrl?.startsWith('http://127.0.0.1:'))
      throw new Error('A test with a Stripe key needs the stand-in’s STRIPE_API_URL');
    const app = await createApp(settings, new Log(settings, { write: (line) => logs.push(line) }));
    await app.listen(port, '127.0.0.1');
    if (worker) startWorker(app);
    return app;
  }

  const site = {
    url,
    environment,
    database,
    sql: database.sql,
    redis,
    inbox,
    logs,
    app: await boot(),
    /** A new visitor, with cookies and an address of their own. */
    client: (address = newAddress()) => supertest.agent(url).set('X-Forwarded-For', address),
    /** Posts a form as a script would, from a new visitor. */
    post: (path: string, body: object) => site.client().post(path).accept('json').send(body),
    /** Waits until no mail is due or being sent, after which "no mail came" means something. */
    mailSettled: () =>
      eventually(async () => {
        expect(
          await database.sql(
            `SELECT kind FROM outbox WHERE state = 'waiting' AND due_at <= now() AND NOT ${ON_HOLD}`,
          ),
        ).toEqual([]);
      }, 90_000),
    /** Ends the inbox's refusal of an address. A try that is under way is still refused: its words are from before. */
    async acceptMailAgain(email: string) {
      await site.mailSettled();
      inbox.misbehave.delete(email);
    },
    /** Stops the app and starts it again on the same services, with these settings changed. */
    async restart(...how: Parameters<typeof boot>) {
      await site.app.close();
      site.app = await boot(...how);
    },
    async stop() {
      await site.app.close();
      await Promise.all([inbox.stop(), redis.stop(), database.drop()]);
    },
  };
  return site;
}

/** One site for the tests of a file or a `describe`. Its members can be used once a test runs. */
export function useSite(env?: Record<string, string>, restore?: Restore): Site {
  let site: Site;
  beforeAll(async () => {
    site = await startSite(env, restore);
  });
  afterAll(() => site.stop());
  return new Proxy({} as Site, { get: (_, member): unknown => Reflect.get(site, member) });
}
