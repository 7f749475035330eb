import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { cpus, loadavg, totalmem } from 'node:os';
import { CommandError } from '../../src/cli/command-error.js';
import { findPostgres } from '../../src/cli/local/postgres.js';
import { onPath } from '../../src/cli/local/programs.js';
import { findRedis } from '../../src/cli/local/redis.js';
import type { Child } from '../support/child.js';
import { scratchFolder } from '../support/services.js';

type Process = Pick<Child, 'pid'>;

const status = ({ pid }: Process, field: string): string =>
  new RegExp(`^${field}:\\s*(\\S+)`, 'm').exec(readFileSync(`/proc/${String(pid)}/status`, 'utf8'))?.[1] ??
  '';

/** Those that this process was allowed at its start, from a list such as `0-3,8`. */
const cores = (existsSync('/proc/self') ? status(process, 'Cpus_allowed_list') : '0')
  .split(',')
  .flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });

export function requireMachine(): void {
  if (process.platform !== 'linux' || cores.length < 2) {
    throw new CommandError('The benchmark needs Linux and two cores: one for the server, one for the load.');
  }
  for (const [program, apt] of Object.entries({ wrk: 'wrk', taskset: 'util-linux' })) {
    if (!onPath(program)) throw new CommandError(`The benchmark needs ${program}: apt-get install ${apt}`);
  }
}

export async function describeMachine(): Promise<string> {
  const version = (program: string): string =>
    /\d+\.\d+/.exec(execFileSync(program, ['--version'], { encoding: 'utf8' }))?.[0] ?? '';
  return [
    `${cores.length} cores (${cpus()[0]?.model ?? 'unknown'})`,
    `${Math.round(totalmem() / 2 ** 30)} GiB`,
    `Node ${process.versions.node}`,
    `Postgres ${version(`${await findPostgres(scratchFolder('bench'))}/postgres`)}`,
    `Redis ${version(await findRedis())}`,
    `load average ${loadavg()[0]?.toFixed(1) ?? ''} at the start`,
  ].join(', ');
}

function pin({ pid }: Process, to: number[]): void {
  execFileSync('taskset', ['--all-tasks', '--pid', '--cpu-list', to.join(), String(pid)]);
}

/** What is measured gets one core, with all its threads. */
export function onServerCore(server: Child): Child {
  pin(server, cores.slice(0, 1));
  return server;
}

/** Whatever this process starts inherits the other cores: wrk, Postgres and Redis. */
export const leaveServerCore = (): void => pin(process, cores.slice(1));

export async function onAllCores<T>(work: () => Promise<T>): Promise<T> {
  pin(process, cores);
  return work().finally(leaveServerCore);
}

export const residentBytes = (child: Process): number => Number(status(child, 'VmRSS')) * 1024;

export const peakResidentBytes = (child: Process): number => Number(status(child, 'VmHWM')) * 1024;

export async function peakBytesDuring(child: Process, work: () => Promise<unknown>): Promise<number> {
  writeFileSync(`/proc/${String(child.pid)}/clear_refs`, '5'); // Makes Linux forget the peak so far.
  await work();
  return peakResidentBytes(child);
}

/** User and system time. Linux counts both in hundredths of a second. */
export function cpuSeconds({ pid }: Process): number {
  const fields = readFileSync(`/proc/${String(pid)}/stat`, 'utf8')
    .replace(/^.*\) /, '')
    .split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}
