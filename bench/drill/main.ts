import { CommandError } from '../../src/cli/command-error.js';
import { runToEnd } from '../../src/cli/lifetime.js';
import { readOptions, USAGE, type Options } from './options.js';
import { runRound } from './round.js';
import { startStack } from './stack.js';
import type { Verdict } from './verdict.js';
import { audit } from './year/audit/audit.js';
import { loadEvidence } from './year/evidence.js';
import { runYear } from './year/run.js';

/** Prints the figures. @throws CommandError with the failures, if there are any. */
async function report(what: string, run: () => Verdict | Promise<Verdict>): Promise<void> {
  const began = performance.now();
  const { figures, failures } = await run();
  const line = Object.entries(figures).map(([name, figure]) => `${name} ${figure}`);
  console.log(`  ${line.join(', ')}, in ${Math.round((performance.now() - began) / 1000)} s`);
  if (failures.length > 0) throw new CommandError([`${what} failed.`, ...failures].join('\n  '));
}

async function eachSeed(seeds: number[], run: (seed: number) => Promise<Verdict>): Promise<void> {
  for (const seed of seeds) await report(`Seed ${seed}`, () => run(seed));
}

async function drillApplications({ seeds, count }: Options): Promise<void> {
  const stack = await startStack();
  await eachSeed(seeds, (seed) => runRound(stack, seed, count));
  console.log('Passed: every accepted application was stored once, and both of its mails were delivered.');
}

async function drillYear({ seeds, count }: Options, months: number): Promise<void> {
  await eachSeed(seeds, (seed) => runYear(seed, count, months));
  console.log('Passed: every paid month, code and cent is accounted for, and every date that was told held.');
}

await runToEnd(async () => {
  const options = readOptions(process.argv.slice(2));
  const saved = options.audit;
  if (options.help) console.log(USAGE);
  else if (saved) await report('The audit', () => audit(loadEvidence(saved)));
  else if (options.months) await drillYear(options, options.months);
  else await drillApplications(options);
});
