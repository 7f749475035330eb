import { parseArgs } from 'node:util';
import { CommandError } from '../../src/cli/command-error.js';

const YEAR_PEOPLE = '300';

export const USAGE = `Usage: npm run drill -- [options]

  --seed N    The first seed, which orders the faults (1)
  --seeds N   How many seeds to run, one after another (1)
  --count N   Applications for each seed (2000)
  --short     200 applications, through all the same faults
  --year      Twelve months of a paying club instead. --count is its people (${YEAR_PEOPLE}),
              and --short is four months of 80, with the same events and fewer faults
  --audit F   Audits the evidence that a year saved in this file, and plays nothing`;

export interface Options {
  help: boolean;
  seeds: number[];
  count: number;
  /** How many months of the club to rehearse. Without it, the drill posts applications. */
  months?: number;
  audit?: string;
}

export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      seed: { type: 'string', default: '1' },
      seeds: { type: 'string', default: '1' },
      count: { type: 'string' },
      short: { type: 'boolean', default: false },
      year: { type: 'boolean', default: false },
      audit: { type: 'string' },
      help: { type: 'boolean', default: false },
    },
  });
  const first = wholeNumber('seed', values.seed, 0, 1e9);
  const short = values.year ? { count: '80', months: 4 } : { count: '200' };
  const whole = values.year ? { count: YEAR_PEOPLE, months: 12 } : { count: '2000' };
  const size = values.short ? short : whole;
  return {
    help: values.help,
    seeds: Array.from({ length: wholeNumber('seeds', values.seeds, 1, 100) }, (_, index) => first + index),
    count: wholeNumber('count', values.count ?? size.count, 80, 20_000),
    months: size.months,
    audit: values.audit,
  };
}

function wholeNumber(flag: string, text: string, least: number, most: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new CommandError(`--${flag} takes a whole number from ${least} to ${most}.`);
}
