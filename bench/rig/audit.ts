import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../scripts/run.js';
import { CommandError } from '../../src/cli/command-error.js';
import { onStop } from '../../src/cli/lifetime.js';
import { freePort } from '../../src/cli/local/ports.js';
import { isRoot } from '../../src/cli/local/programs.js';
import { findChromium } from '../../test/support/find-chromium.js';
import { Child } from '../support/child.js';
import { scratchFolder } from '../support/services.js';
import { onAllCores } from './machine.js';
import { TOOLS } from './tools.js';

export const categories = ['performance', 'accessibility', 'best-practices', 'seo'] as const;
export type Category = (typeof categories)[number];

/** Scores out of 100, times in milliseconds, and the cumulative layout shift. */
export type Audit = Record<Category | 'lcp' | 'tbt' | 'cls', number>;

interface Report {
  categories: Record<Category, { score: number | null }>;
  audits: Record<string, { numericValue?: number } | undefined>;
}

/**
 * Gives the port of a Chromium that has finished starting. Left to itself, Lighthouse loads the page while
 * the browser is still busy with that, and on a small machine counts the contention as the page's own time.
 */
export async function startChromium(): Promise<number> {
  const [port, program] = [await freePort(), await findChromium()];
  const flags = [
    ...['--headless', '--disable-gpu', '--disable-quic', '--no-first-run', '--disable-extensions'],
    ...['--disable-background-networking', '--disable-component-update', '--disable-sync'],
    ...[`--remote-debugging-port=${port}`, `--user-data-dir=${scratchFolder('chromium')}`],
    ...(isRoot ? ['--no-sandbox'] : []),
  ];
  const browser = await onAllCores(() => new Child('Chromium', program, flags).prints(/DevTools listening/));
  onStop(() => browser.stop());
  return port;
}

/** One run with Lighthouse's default settings: a phone on slow 4G, in a new tab, with an empty cache. */
export async function audit(browserPort: number, url: string, headers?: object): Promise<Audit> {
  const file = join(scratchFolder('lighthouse'), 'report.json');
  const args = [
    ...[join(TOOLS, 'node_modules/lighthouse/cli/index.js'), url, `--port=${browserPort}`],
    ...['--quiet', '--no-enable-error-reporting', '--disable-full-page-screenshot'],
    ...(headers ? [`--extra-headers=${JSON.stringify(headers)}`] : []),
    ...['--output=json', `--output-path=${file}`],
  ];
  const failed = await onAllCores(() => run(process.execPath, args));
  if (failed) throw new CommandError(`Lighthouse failed on ${url}.`);

  const report = JSON.parse(readFileSync(file, 'utf8')) as Report;
  const score = (category: Category): number => Math.round((report.categories[category].score ?? NaN) * 100);
  const metric = (name: string): number => report.audits[name]?.numericValue ?? NaN;
  return {
    ...(Object.fromEntries(categories.map((name) => [name, score(name)])) as Record<Category, number>),
    lcp: metric('largest-contentful-paint'),
    tbt: metric('total-blocking-time'),
    cls: metric('cumulative-layout-shift'),
  };
}
