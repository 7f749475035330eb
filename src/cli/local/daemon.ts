import type { ChildProcess } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CommandError } from '../command-error.js';
import { onStop } from '../lifetime.js';
import { step } from '../terminal.js';
import { privateFolder } from './files.js';
import { readPidFile, writePidFile } from './pid-file.js';

const NAMES = ['postgres', 'redis', 'inbox'] as const;
type DaemonName = (typeof NAMES)[number];

/** Spawns the server with `options`, which send its output to its log. */
type Launch = (options: { detached: true; stdio: ['pipe', number, number] }) => ChildProcess;

/** All three servers log these words, and all three shut down promptly and cleanly on SIGINT. */
const READY = /ready to accept connections/i;
const STOP = 'SIGINT';
const STOP_WITHIN_MS = 20_000;
const RESTART_AFTER_MS = 2000;

export const pidFileOf = (dataDir: string, name: DaemonName): string => join(dataDir, 'run', `${name}.pid`);

/** Runs a server until the command ends, starting it again if it dies. Resolves once it is ready. */
export async function startDaemon(dataDir: string, name: DaemonName, launch: Launch): Promise<void> {
  const logFile = join(privateFolder(dataDir, 'logs'), `${name}.log`);
  privateFolder(dataDir, 'run');
  let child: ChildProcess;
  let restart: NodeJS.Timeout | undefined;
  let wasReady = false;

  const run = (): void => {
    const log = openSync(logFile, wasReady ? 'a' : 'w');
    // Detached, so that Ctrl-C reaches only the app, which needs its services while it finishes its work.
    child = launch({ detached: true, stdio: ['pipe', log, log] });
    closeSync(log);
    child.stdin?.on('error', () => undefined).end(); // A server that dies at once is reported by its log.
    if (child.pid) writePidFile(pidFileOf(dataDir, name), child.pid);
    child.once('error', (error) => step(error.message));
    child.once('exit', () => {
      if (!wasReady) return;
      step(`The local ${name} stopped, and will be started again. Its log is ${logFile}`);
      restart = setTimeout(run, RESTART_AFTER_MS);
    });
  };
  const ended = (): boolean => child.exitCode !== null || child.signalCode !== null;

  run();
  process.once('exit', () => child.kill(STOP)); // For a crash, when nothing can be awaited.
  onStop(() => {
    child.removeAllListeners('exit');
    clearTimeout(restart);
    return terminate(child.pid, ended);
  });
  while (!READY.test(readFileSync(logFile, 'utf8'))) {
    if (ended()) {
      const lastLines = readFileSync(logFile, 'utf8').trim().split('\n').slice(-8).join('\n');
      throw new CommandError(`The local ${name} did not start. ${logFile} ends:\n${lastLines}`);
    }
    await sleep(20);
  }
  wasReady = true;
}

/** Ends the servers that outlived a killed run. */
export async function stopOrphans(dataDir: string): Promise<void> {
  for (const name of NAMES) {
    const file = pidFileOf(dataDir, name);
    const ended = (): boolean => !readPidFile(file)?.running;
    if (ended()) continue;
    step(`Stopping the ${name} that an earlier run left behind`);
    await terminate(readPidFile(file)?.pid, ended);
  }
}

async function terminate(pid: number | undefined, ended: () => boolean): Promise<void> {
  for (const signal of [STOP, 'SIGKILL']) {
    if (!pid || ended()) return;
    process.kill(pid, signal);
    const deadline = Date.now() + STOP_WITHIN_MS;
    while (!ended() && Date.now() < deadline) await sleep(20);
  }
}
