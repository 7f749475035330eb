import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import supertest from 'supertest';
import { createDatabase } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { startInbox } from '../support/inbox.js';
import { movableClock } from '../support/movable-clock.js';
import { freePort } from '../support/ports.js';
import { startRedis } from '../support/redis.js';
import { startStripe } from '../support/stripe/server.js';

export type Release = Awaited<ReturnType<typeof startRelease>>;

/** The worker signs the mailed links. Signed a century ahead, none of them expires under the test. */
const CENTURY_AHEAD = `const now = Date.now;
  Date.now = () => now() + Number(/links[.]service/.test(new Error().stack)) * 36_525 * 86_400_000;`;

/** Runs the `web` and `worker` commands of a built checkout, on services of their own. */
export async function startRelease(checkout: string) {
  const clock = movableClock();
  clock.moveTo('2031-03-02T20:00Z');
  const [stripe, database, redis, inbox, port] = await Promise.all([
    startStripe(clock),
    createDatabase(),
    startRedis(),
    startInbox(),
    freePort(),
  ]);
  const url = `http://127.0.0.1:${port}`;
  const secret = 'the secret that signed the released links and cookies';
  stripe.webhooks.url = `${url}/webhooks/stripe`;
  const env = {
    ...clock.env,
    ...stripe.env,
    PORT: String(port),
    PUBLIC_URL: url,
    DATABASE_URL: database.url,
    REDIS_URL: redis.url,
    SMTP_URL: inbox.url,
    SESSION_SECRET: secret,
    TRUST_PROXY: 'loopback',
    LOG_LEVEL: 'error',
  };

  function run(command: string, ...nodeOptions: string[]) {
    const child = spawn(process.execPath, [...nodeOptions, 'dist/src/main.js', command], {
      cwd: checkout,
      env,
      stdio: 'inherit',
    });
    const exited = once(child, 'exit');
    return async () => {
      child.kill();
      await exited;
    };
  }

  let visitors = 0;
  const client = () => supertest.agent(url).set('X-Forwarded-For', `198.19.0.${++visitors}`);
  const stopWeb = run('web');
  const stopWorker = run('worker', '--import', `data:text/javascript,${CENTURY_AHEAD}`);

  return {
    secret,
    clock,
    stripe,
    inbox,
    sql: database.sql,
    client,
    stopWorker,
    ready: () =>
      eventually(async () => {
        await client().get('/health/ready').expect(200);
        if ((await database.sql('SELECT FROM mail_workers')).length === 0) throw new Error('No worker yet');
      }, 120_000),
    addOperator: (email: string, password: string) =>
      execFileSync(process.execPath, ['dist/src/main.js', 'operator', 'add', email, '--password-stdin'], {
        cwd: checkout,
        env,
        input: password,
      }),
    /** Plain SQL that any client and role can run: no owners, no COPY, and none of psql's own commands. */
    dump: () =>
      execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-privileges', '--no-comments', database.url])
        .toString()
        .replace(/^(--|\\(un)?restrict|SET transaction_timeout).*\n/gm, '')
        .replace(/\n{2,}/g, '\n'),
    stop: () =>
      Promise.all([stopWeb(), stopWorker(), inbox.stop(), redis.stop(), stripe.stop()]).then(clock.remove),
  };
}
