import { brotliCompressSync } from 'node:zlib';
import { startNext } from '../rig/next.js';
import { publishPartners } from '../rig/partners.js';
import type { Row } from '../rig/report.js';
import { ask, Site } from '../rig/site.js';

const BUDGET_BYTES = 80_000;

/** Desk and account code gives itself away by the routes that it links and posts to. */
const PRIVATE_ROUTES = /\/(admin|account)\/|\/auth\/sign-(in|up)/;

export const scripts: Row = async () => {
  const site = await Site.start();
  await publishPartners(site, await site.signIn('operator'));
  const next = await startNext(site, { compress: false });
  const [ours, theirs] = [await scriptsOf(site.url), await scriptsOf(next.url)];
  const strays = ours.filter((script) => PRIVATE_ROUTES.test(script)).length;
  return [
    {
      measure: 'Scripts that `/` loads, brotli / Next.js',
      figures: `${kilobytes(ours)} / ${kilobytes(theirs)}`,
      result: kilobytes(ours),
      target: `≤ ${BUDGET_BYTES / 1000} KB`,
      met: brotliBytes(ours) <= BUDGET_BYTES,
    },
    {
      measure: 'Scripts that `/` loads with desk or account code',
      figures: `Of ${ours.length} files`,
      result: String(strays),
      target: '0',
      met: ours.length > 0 && strays === 0,
    },
  ];
};

/** What a current browser fetches, which leaves out the `nomodule` polyfills of Next.js. */
async function scriptsOf(origin: string): Promise<string[]> {
  const tags = (await (await ask(origin)).text()).match(/<(script|link)\b[^>]*>/g) ?? [];
  const paths = tags
    .filter((tag) => !/nomodule/i.test(tag))
    .flatMap((tag) => /(?:src|href)="([^"]+\.js)[?"]/.exec(tag)?.[1] ?? []);
  return Promise.all([...new Set(paths)].map(async (path) => (await ask(origin + path)).text()));
}

const brotliBytes = (texts: string[]): number =>
  texts.reduce((sum, text) => sum + brotliCompressSync(text).length, 0);

const kilobytes = (texts: string[]): string => `${(brotliBytes(texts) / 1000).toFixed(1)} KB`;
