import { SettingsError } from '../config/settings-error.js';
import { CommandError } from './command-error.js';
import { makeRoomForRequests } from './heap.js';

type Task = () => unknown;

const tasks: Task[] = [];
let stopping: Promise<boolean> | undefined;
let serving = false;

/** Registers a shutdown task. Tasks run in reverse order, whatever ends it. */
export function onStop(task: Task): void {
  tasks.push(task);
}

/** Resolves to whether every task succeeded. */
export function stopAll(): Promise<boolean> {
  stopping ??= runTasks().finally(() => (stopping = undefined));
  return stopping;
}

async function runTasks(): Promise<boolean> {
  let clean = true;
  for (let task = tasks.pop(); task; task = tasks.pop()) {
    try {
      await task();
    } catch (error) {
      clean = false;
      console.error(error);
    }
  }
  return clean;
}

/** Never settles. A server command waits here for a signal, and then exits with 0. */
export function untilStopped(): Promise<never> {
  serving = true;
  makeRoomForRequests();
  return new Promise(() => undefined);
}

export function stopOnSignals(): void {
  // A repeat changes nothing, since one Ctrl-C arrives twice: from the terminal, and passed on by npm.
  const stop = (): void => void stopAll().then((clean) => process.exit(clean && serving ? 0 : 1));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);

  // Also stop when the parent dies: npm cannot forward a SIGKILL, and the shell that npx starts forwards no signal.
  const parent = process.ppid;
  const { npm_package_name: owner, npm_lifecycle_script: script } = process.env;
  const runByNpm = [owner, script].some((text) => text?.includes('cart-and-table'));
  if (runByNpm) setInterval(() => process.ppid === parent || stop(), 200).unref();
}

/** Runs a command, reports its failure, and ends the process once everything has been stopped. */
export async function runToEnd(command: () => Promise<void>): Promise<void> {
  stopOnSignals();
  // A full disk or a closed pipe loses output, but must not end the process.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  await command().catch((error: unknown) => {
    if (!stopping) console.error(isUserError(error) ? error.message : error);
    process.exitCode = 1;
  });
  if (!(await stopAll())) process.exitCode = 1;
  process.stdout.write('', () => process.exit());
}

/** Errors that need no stack trace: our own, file errors, and those of Node's argument parser. */
function isUserError(error: unknown): error is Error {
  if (error instanceof CommandError || error instanceof SettingsError) return true;
  const { code, path } = Object(error) as NodeJS.ErrnoException;
  return typeof code === 'string' && (typeof path === 'string' || code.startsWith('ERR_PARSE_ARGS'));
}
