import { audit, categories, startChromium, type Audit } from '../rig/audit.js';
import { startNext } from '../rig/next.js';
import { atMost, whole, type Finding, type Row } from '../rig/report.js';
import { interleave, median, ratio } from '../rig/rounds.js';
import { Site } from '../rig/site.js';

const PATHS = ['/', '/faq', '/auth'] as const;
const LEAST_PERFORMANCE = 98;

const each = (audits: Audit[], figure: keyof Audit): number[] => audits.map((one) => one[figure]);

export const lighthouse: Row = async ({ quick }) => {
  const site = await Site.start();
  const next = await startNext(site, { compress: true });
  const unlisted = new Set<string>();
  for (const path of PATHS) if ((await site.get(path)).includes('content="noindex"')) unlisted.add(path);

  const browser = await startChromium();
  await audit(browser, next.url); // Not counted: it lets the browser settle.

  const audits = await interleave(quick ? 1 : 5, {
    next: () => audit(browser, next.url),
    '/': () => audit(browser, site.url),
    '/faq': () => audit(browser, `${site.url}/faq`),
    '/auth': () => audit(browser, `${site.url}/auth`),
  });
  const [ours, theirs] = [each(audits['/'], 'lcp'), each(audits.next, 'lcp')];
  return [
    ...PATHS.map((path) => scores(path, audits[path], unlisted.has(path))),
    {
      measure: 'LCP on `/` / static Next.js',
      figures: `${whole(median(ours))} / ${whole(median(theirs))} ms`,
      ...atMost(1, ratio(ours, theirs)),
    },
  ];
};

function scores(path: string, audits: Audit[], unlisted: boolean): Finding {
  const counted = categories.filter((name) => !(unlisted && name === 'seo'));
  const medians = counted.map((name) => median(each(audits, name)));
  const shift = median(each(audits, 'cls'));
  return {
    measure: `Lighthouse mobile, \`${path}\`${unlisted ? ' (`noindex`, so no SEO)' : ''}`,
    figures: `Performance ${each(audits, 'performance').join(', ')}; TBT ${whole(median(each(audits, 'tbt')))} ms`,
    result: `${medians.join(', ')}; CLS ${Number(shift.toPrecision(2))}`,
    target: `Performance ${LEAST_PERFORMANCE}, the others 100; CLS 0`,
    met:
      medians.every((score, i) => score >= (counted[i] === 'performance' ? LEAST_PERFORMANCE : 100)) &&
      shift === 0,
  };
}
