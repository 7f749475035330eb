import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../scripts/run.js';
import { CommandError } from '../../src/cli/command-error.js';
import { step } from '../../src/cli/terminal.js';

export const TOOLS = join(import.meta.dirname, '../tools');

/** Installs Next.js and Lighthouse from their own lockfile, unless that was done already. */
export async function installTools(): Promise<void> {
  await unlessDone(
    join(TOOLS, 'node_modules/.installed'),
    readFileSync(join(TOOLS, 'package-lock.json'), 'utf8'),
    async () => {
      step('Installing Next.js and Lighthouse in bench/tools');
      const args = [
        'ci',
        '--ignore-scripts',
        '--no-audit',
        '--no-fund',
        '--loglevel=error',
        `--prefix=${TOOLS}`,
      ];
      if ((await run('npm', args, { cwd: TOOLS, stdio: ['ignore', 2, 2] })) !== 0) {
        throw new CommandError('Could not install the packages of bench/tools.');
      }
    },
  );
}

/** Does `work` unless the file at `stamp` says that it was done for the same `inputs`. */
export async function unlessDone(stamp: string, inputs: string, work: () => Promise<void>): Promise<void> {
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === inputs) return;
  await work();
  writeFileSync(stamp, inputs);
}
