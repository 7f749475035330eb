import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { CommandError } from '../../src/cli/command-error.js';
import { onStop } from '../../src/cli/lifetime.js';
import { packageRoot } from '../../src/config/package-root.js';
import { until } from './until.js';

const KEPT_CHARACTERS = 16_000;

const living = new Set<ChildProcess>();
// For a crash, when nothing can be awaited.
process.once('exit', () => living.forEach((child) => child.kill('SIGKILL')));

/** A process that ends with the command that started it, if that runs under `runToEnd`. */
export class Child {
  /** The last of what it has printed. */
  output = '';
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;
  private bidden = false;

  constructor(
    readonly name: string,
    program: string,
    args: string[],
    options: SpawnOptions = {},
  ) {
    const child = (this.child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] }));
    const keep = (text: unknown): void => {
      this.output = (this.output + String(text)).slice(-KEPT_CHARACTERS);
    };
    child.on('error', keep);
    for (const stream of [child.stdout, child.stderr]) stream.on('data', keep);
    living.add(child);
    this.closed = new Promise((resolve) => {
      child.once('close', () => {
        living.delete(child);
        resolve();
      });
    });
    onStop(() => this.stop('SIGKILL'));
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  get ended(): boolean {
    return !living.has(this.child);
  }

  get diedUnbidden(): boolean {
    return this.ended && !this.bidden;
  }

  onLine(listener: (line: string) => void): void {
    if (this.child.stdout) createInterface({ input: this.child.stdout }).on('line', listener);
  }

  /** Waits for it to print `pattern`, and fails if it ends first. */
  async prints(pattern: RegExp): Promise<this> {
    await until(`${this.name} to print ${String(pattern)}`, () => this.ended || pattern.test(this.output));
    if (!pattern.test(this.output)) throw new CommandError(`${this.name} ended early:\n${this.output}`);
    return this;
  }

  /** Gives the exit code, or null when the signal ended it. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    if (this.child.kill(signal)) this.bidden = true;
    await this.closed;
    return this.child.exitCode;
  }
}

/**
 * Runs the built `cart-and-table web` or `worker` with these settings and no others, so `folder` should hold
 * no `.env`. Resolves once it is running, which it says only while LOG_LEVEL is info.
 */
export function startProduct(
  command: 'web' | 'worker',
  { name = command, folder, settings }: { name?: string; folder: string; settings: Record<string, string> },
): Promise<Child> {
  // With this name, as under npm, the command stops by itself if its parent is killed outright.
  const env = { npm_package_name: 'cart-and-table', ...settings };
  const args = [join(packageRoot, 'dist/src/main.js'), command];
  return new Child(name, process.execPath, args, { cwd: folder, env }).prints(/ is running/);
}
