import { parseArgs } from 'node:util';
import { CommandError } from '../src/cli/command-error.js';
import { runToEnd, stopAll } from '../src/cli/lifetime.js';
import { step } from '../src/cli/terminal.js';
import { describeMachine, leaveServerCore, requireMachine } from './rig/machine.js';
import { table, type Finding, type Row } from './rig/report.js';
import { anonymous } from './rows/anonymous.js';
import { applications } from './rows/applications.js';
import { imports } from './rows/imports.js';
import { lighthouse } from './rows/lighthouse.js';
import { longLetter } from './rows/long-letter.js';
import { mail } from './rows/mail.js';
import { memory } from './rows/memory.js';
import { moves } from './rows/moves.js';
import { packages } from './rows/packages.js';
import { redemptions } from './rows/redemptions.js';
import { books } from './rows/books.js';
import { scale } from './rows/scale.js';
import { scripts } from './rows/scripts.js';
import { signIns } from './rows/sign-ins.js';
import { signedIn } from './rows/signed-in.js';
import { throttled } from './rows/throttled.js';
import { wallet } from './rows/wallet.js';

const rows = new Map<string, Row>(
  Object.entries({
    anonymous,
    'signed-in': signedIn,
    wallet,
    applications,
    redemptions,
    scripts,
    lighthouse,
    mail,
    throttled,
    'long-letter': longLetter,
    packages,
    'sign-ins': signIns,
    scale,
    books,
    imports,
    moves,
    memory,
  }),
);

const HELP = `Usage: npm run bench -- [--quick] [--only ROW,ROW]

  --quick  Fewer and shorter rounds: enough to see a trend, too few to publish
  --only   Some of: ${[...rows.keys()].join(', ')}

It needs Linux, two idle cores, wrk and taskset, and Chromium for the lighthouse row. It starts its own
Postgres and Redis, and installs Next.js and Lighthouse under bench/tools. A full run takes about 50 minutes.`;

process.setMaxListeners(50); // Each row's Postgres adds one for the exit.

await runToEnd(async () => {
  const { values: options } = parseArgs({
    options: {
      quick: { type: 'boolean', default: false },
      only: { type: 'string', default: [...rows.keys()].join() },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (options.help) console.log(HELP);
  else await measure(options.only.split(',').map(rowNamed), options.quick);
});

function rowNamed(name: string): [string, Row] {
  const row = rows.get(name);
  if (!row) throw new CommandError(`There is no row named "${name}".\n\n${HELP}`);
  return [name, row];
}

async function measure(chosen: [string, Row][], quick: boolean): Promise<void> {
  requireMachine();
  const machine = await describeMachine();
  leaveServerCore();
  const findings: Finding[] = [];
  try {
    for (const [name, row] of chosen) {
      step(`Measuring: ${name}`);
      findings.push(...(await row({ quick })));
      await stopAll(); // Each row has servers and a database of its own.
    }
  } finally {
    console.log(`\n${table(findings)}\n\n${quick ? 'A quick run' : 'Measured'} on ${machine}.`);
  }
  if (findings.some(({ met }) => !met)) process.exitCode = 1;
}
