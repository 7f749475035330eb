import { execFile } from 'node:child_process';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@jest/globals';
import { packageRoot } from '../../src/config/package-root.js';
import type { PageProps } from '../../views/pages/index.js';
import { eventually } from './eventually.js';
import type { Desk } from './members.js';
import type { Site } from './site.js';

export const postgresProgram = (name: string) => join(dirname(process.env.TEST_PG_DUMP ?? ''), name);

/** Gives the exit code and all that was printed. */
export async function runProgram(program: string, args: string[], { input = '', ...options }: Options = {}) {
  const running = promisify(execFile)(program, args, { ...options, encoding: 'buffer', maxBuffer: Infinity });
  running.child.stdin?.on('error', () => undefined).end(input);
  const { stdout, stderr } = await running.catch((error: unknown) => error as Awaited<typeof running>);
  return { code: running.child.exitCode, stdout, output: String(stdout) + String(stderr) };
}

interface Options {
  input?: string | Buffer;
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  uid?: number;
  gid?: number;
}

export const backUp = async (url: string) =>
  (await runProgram(postgresProgram('pg_dump'), ['--format=custom', url])).stdout;

/** Over what is there, with Postgres's own tool. A running app's locks can make a try fail, which then changes nothing. */
export const restore = (url: string, dump: Buffer, how = ['--schema=public', '--clean', '--if-exists']) =>
  eventually(async () => {
    const args = [...how, '--no-owner', '--single-transaction', `--dbname=${url}`];
    expect(await runProgram(postgresProgram('pg_restore'), args, { input: dump })).toMatchObject({
      code: 0,
      output: '',
    });
  });

/** Runs `cart-and-table` against a site's services. */
export const runCommand = (site: Site, words: string, { input = '', env = {} } = {}) =>
  runProgram(process.execPath, [join(packageRoot, 'dist/src/main.js'), ...words.split(' ')], {
    cwd: '/',
    env: { ...site.environment, LOG_LEVEL: 'error', ...env },
    input,
  });

export const alertsAt = async (desk: Desk) =>
  (await desk.props<PageProps<'admin/overview/overview'>>('/admin')).alerts;

export const stepsAt = async (desk: Desk) =>
  (await desk.props<PageProps<'admin/restore/restore'>>('/admin/restore')).steps;

const isAnswered = ({ choices }: { choices: { isChosen: boolean }[] }) =>
  choices.some(({ isChosen }) => isChosen);

/** Presses at each open step the button that one of `wanted` matches, or else its first, and ends the hold. */
export async function endHold(desk: Desk, ...wanted: RegExp[]) {
  for (;;) {
    const open = await eventually(async () => {
      const step = (await stepsAt(desk)).find((one) => !isAnswered(one));
      expect(step?.choices).not.toEqual([]);
      return step?.choices;
    });
    // Mail that the club writes meanwhile can open a step again.
    if (!open && (await desk.post('/admin/restore/release')).ok) return;
    if (!open && (await stepsAt(desk)).every(isAnswered)) throw new Error('The hold did not end');
    if (!open) continue;
    const choice = open.find(({ label }) => wanted.some((words) => words.test(label))) ?? open[0];
    expect([200, 409]).toContain((await desk.post(choice?.path ?? '')).status);
  }
}
