import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../scripts/run.js';
import { CommandError } from '../../src/cli/command-error.js';
import { isRoot } from '../../src/cli/local/programs.js';
import { findChromium } from '../../test/support/find-chromium.js';
import { scratchFolder } from '../support/services.js';
import { onAllCores } from './machine.js';
import { TOOLS } from './tools.js';

export const categories = ['performance', 'accessibility', 'best-practices', 'seo'] as const;
export type Category = (typeof categories)[number];

/** Scores out of 100, paints in milliseconds, and the cumulative layout shift. */
export type Audit = Record<Category | 'fcp' | 'lcp' | 'cls', number>;

interface Report {
  categories: Record<Category, { score: number | null }>;
  audits: Record<string, { numericValue?: number } | undefined>;
}

const CHROME_FLAGS = [
  '--headless --disable-gpu --disable-quic --no-first-run',
  '--disable-background-networking --disable-component-update --disable-sync',
  isRoot ? '--no-sandbox' : '',
].join(' ');

/** One run of Lighthouse with its default settings, which are for a phone on slow 4G, in a new browser. */
export async function audit(url: string): Promise<Audit> {
  const file = join(scratchFolder('lighthouse'), 'report.json');
  const args = [
    ...[join(TOOLS, 'node_modules/lighthouse/cli/index.js'), url, `--chrome-flags=${CHROME_FLAGS}`],
    ...['--quiet', '--no-enable-error-reporting', '--disable-full-page-screenshot'],
    ...['--output=json', `--output-path=${file}`],
  ];
  const env = { ...process.env, CHROME_PATH: await findChromium() };
  if (await onAllCores(() => run(process.execPath, args, { env })))
    throw new CommandError(`Lighthouse failed on ${url}.`);

  const report = JSON.parse(readFileSync(file, 'utf8')) as Report;
  const score = (category: Category): number => Math.round((report.categories[category].score ?? NaN) * 100);
  const metric = (name: string): number => report.audits[name]?.numericValue ?? NaN;
  return {
    ...(Object.fromEntries(categories.map((name) => [name, score(name)])) as Record<Category, number>),
    fcp: metric('first-contentful-paint'),
    lcp: metric('largest-contentful-paint'),
    cls: metric('cumulative-layout-shift'),
  };
}
