import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from '@jest/globals';
import { readPidFile } from '../../src/cli/local/pid-file.js';
import { freePort } from '../../src/cli/local/ports.js';
import { packageRoot } from '../../src/config/package-root.js';
import { query } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { anApplication } from '../support/samples.js';

export const SERVICES = ['postgres', 'redis', 'inbox'];

/** A real process, and all that it has printed. */
export class Run {
  output = '';
  readonly exited: Promise<number | null>;

  constructor(readonly child: ChildProcess) {
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on('data', (chunk: Buffer) => (this.output += chunk.toString()));
    }
    this.exited = once(child, 'close').then(() => child.exitCode);
  }

  get ended() {
    return this.child.exitCode !== null || this.child.signalCode !== null;
  }

  async prints(pattern: RegExp) {
    await eventually(() => this.ended || expect(this.output).toMatch(pattern), 150_000);
    expect(this.output).toMatch(pattern);
    return this;
  }

  ready() {
    return this.prints(/Site +http.*\n/);
  }

  address(label: 'Site' | 'Inbox') {
    return new RegExp(`${label} +(http\\S+)`).exec(this.output)?.[1] ?? '';
  }

  stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.child.kill(signal);
    return this.exited;
  }
}

/** An empty folder and a free port in which to run the command, apart from the developer's own settings. */
export class Sandbox {
  folder = '';
  dataDir = '';
  port = 0;
  private runs: Run[] = [];

  /** Each test gets a new one, unless they share it. */
  constructor({ shared = false } = {}) {
    const [before, after] = shared ? [beforeAll, afterAll] : [beforeEach, afterEach];
    before(async () => {
      this.folder = mkdtempSync(join(tmpdir(), 'cart-and-table-cli-'));
      this.dataDir = join(this.folder, '.data');
      this.port = await freePort();
    });
    after(async () => {
      await Promise.all(this.runs.splice(0).map((run) => run.stop()));
      const left = this.runningServices();
      for (const name of left) process.kill(this.pidOf(name), 'SIGINT');
      await this.servicesEnd();
      rmSync(this.folder, { recursive: true, force: true });
      expect(left).toEqual([]);
    });
  }

  spawn(program: string, args: string[], options: SpawnOptions = {}) {
    // Blank values also override a .env file, for the runs that begin in the checkout.
    const blank = ['NODE_ENV', 'HOST', 'PUBLIC_URL', 'DATABASE_URL', 'REDIS_URL', 'SMTP_URL', 'INBOX_URL'];
    const env = {
      ...process.env,
      ...Object.fromEntries(blank.map((name) => [name, ''])),
      PATH: [process.env.PATH, dirname(process.env.TEST_REDIS_SERVER ?? '')].join(delimiter),
      PORT: String(this.port),
      DATA_DIR: this.dataDir,
      ...options.env,
    };
    const run = new Run(spawn(program, args, { cwd: this.folder, ...options, env }));
    this.runs.push(run);
    return run;
  }

  run(words: string, env: NodeJS.ProcessEnv = {}) {
    return this.spawn(process.execPath, [join(packageRoot, 'dist/src/main.js'), ...words.split(' ')], {
      env,
    });
  }

  /** Runs a command to its end. */
  async result(words: string, env: NodeJS.ProcessEnv = {}) {
    const run = this.run(words, env);
    return { code: await run.exited, output: run.output.trim() };
  }

  file(...path: string[]) {
    return readFileSync(join(this.dataDir, ...path), 'utf8');
  }

  pidOf(service: string) {
    return parseInt(this.file('run', `${service}.pid`));
  }

  runningServices() {
    return SERVICES.filter((name) => readPidFile(join(this.dataDir, 'run', `${name}.pid`))?.running);
  }

  servicesEnd() {
    return eventually(() => expect(this.runningServices()).toEqual([]));
  }

  databaseUrl(password = this.file('secrets', 'postgres')) {
    return `postgres://cart_and_table:${password}@127.0.0.1:${this.file('run', 'postgres.port')}/cart_and_table`;
  }

  async savedEmails() {
    const rows = await query<{ email: string }>(
      this.databaseUrl(),
      'SELECT email FROM subscribers ORDER BY 1',
    );
    return rows.map(({ email }) => email);
  }
}

export async function apply(site: string, email: string) {
  const response = await fetch(`${site}/applications`, {
    method: 'POST',
    headers: { Accept: 'application/json', Connection: 'close' },
    body: new URLSearchParams(anApplication({ email })),
  });
  expect({ ok: response.ok, body: await response.text() }).toMatchObject({ ok: true });
}

export async function mailArrives(inbox: string, email: string) {
  await eventually(async () => {
    const mails = (await (await fetch(`${inbox}/api/email`)).json()) as { to: { address: string }[] }[];
    expect(mails.flatMap(({ to }) => to.map(({ address }) => address))).toContain(email);
  }, 90_000);
}

/** The product's main job, end to end. */
export async function takesAnApplication(run: Run, email: string) {
  await apply(run.address('Site'), email);
  await mailArrives(run.address('Inbox'), email);
}
