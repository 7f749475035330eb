import { CommandError } from '../../src/cli/command-error.js';
import { runToEnd } from '../../src/cli/lifetime.js';
import { readOptions, USAGE, type Options } from './options.js';
import { runRound } from './round.js';
import { startStack } from './stack.js';

async function drill({ seeds, count }: Options): Promise<void> {
  const stack = await startStack();
  for (const seed of seeds) {
    const began = performance.now();
    const { figures, failures } = await runRound(stack, seed, count);
    const line = Object.entries(figures).map(([name, figure]) => `${name} ${figure}`);
    console.log(`  ${line.join(', ')}, in ${Math.round((performance.now() - began) / 1000)} s`);
    if (failures.length > 0) throw new CommandError([`Seed ${seed} failed.`, ...failures].join('\n  '));
  }
  console.log('Passed: every accepted application was stored once, and both of its mails were delivered.');
}

await runToEnd(async () => {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else await drill(options);
});
