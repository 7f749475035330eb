import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CommandError } from '../../src/cli/command-error.js';
import { onStop } from '../../src/cli/lifetime.js';
import type { Child } from '../support/child.js';
import { until } from '../support/until.js';
import { cpuSeconds } from './machine.js';
import { atLeast, whole, type Finding } from './report.js';
import { interleave, median, ratio } from './rounds.js';
import { ask } from './site.js';

export interface Load {
  url: string;
  headers?: Record<string, string>;
  /** Makes it a POST. Each `SERIAL` in it becomes the request's number. */
  body?: () => string;
  /** Each in turn takes the place of `CHOICE` in the body. */
  choices?: string[];
}

export interface Throughput {
  perSecond: number;
  /** The server's own CPU time for each request or mail. */
  cpuMicroseconds: number;
}

interface Totals {
  requests: number;
  microseconds: number;
  failures: number;
}

/** Fails if any request does, since an error is quicker to send than a page. */
export async function wrk(
  { url, headers = {}, body, choices = [] }: Load,
  seconds: number,
  connections = 32,
): Promise<Totals> {
  if (!body) await (await ask(url, { headers })).arrayBuffer(); // wrk would count a redirect as a success.
  const running = promisify(execFile)('wrk', [
    ...['-t1', `-c${connections}`, `-d${seconds}s`, '--timeout', '30s'],
    ...['-s', join(import.meta.dirname, 'wrk.lua')],
    ...Object.entries(headers).flatMap(([name, value]) => ['-H', `${name}: ${value}`]),
    url,
    ...(body ? ['--', body(), ...choices] : []),
  ]);
  onStop(() => running.child.kill());
  const { stdout } = await running;
  const totals = JSON.parse(stdout.slice(stdout.lastIndexOf('{'))) as Totals;
  if (totals.failures > 0) throw new CommandError(`Requests to ${url} failed:\n${stdout}`);
  return totals;
}

type Contender = Load & { server: Child };

/** Loads each server in turn, after a longer turn that warms it up and is not counted. */
export async function race<Name extends string>(
  quick: boolean,
  contenders: Record<Name, Contender>,
): Promise<Record<Name, Throughput[]>> {
  const entries = Object.entries<Contender>(contenders);
  for (const [, contender] of entries) await wrk(contender, quick ? 4 : 10);
  const turns = entries.map(([name, contender]) => [name, () => turn(contender, quick ? 1 : 3)]);
  return interleave(quick ? 3 : 5, Object.fromEntries(turns) as Record<Name, () => Promise<Throughput>>);
}

async function turn({ server, ...load }: Contender, seconds: number): Promise<Throughput> {
  const before = cpuSeconds(server);
  const { requests, microseconds } = await wrk(load, seconds);
  await quiet(server);
  return {
    perSecond: (requests / microseconds) * 1e6,
    cpuMicroseconds: ((cpuSeconds(server) - before) / requests) * 1e6,
  };
}

/** A server goes on with the requests that wrk left behind, on the core that the next one needs. */
async function quiet(server: Child): Promise<void> {
  let last = -1;
  await until(`${server.name} to fall idle`, () => last === (last = cpuSeconds(server)), { everyMs: 100 });
}

export function compare(measure: string, target: number, ours: Throughput[], theirs: Throughput[]): Finding {
  const rates = (turns: Throughput[]): number[] => turns.map(({ perSecond }) => perSecond);
  const both = (figure: keyof Throughput): string =>
    [ours, theirs].map((turns) => whole(median(turns.map((one) => one[figure])))).join(' / ');
  return {
    measure,
    figures: `${both('perSecond')} a second; ${both('cpuMicroseconds')} µs of CPU`,
    ...atLeast(target, ratio(rates(ours), rates(theirs))),
  };
}
