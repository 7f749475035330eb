import { scanPath } from '../../src/club/counter.js';
import { audit, categories, startChromium, type Audit } from '../rig/audit.js';
import { openCounter } from '../rig/counter.js';
import { startNext } from '../rig/next.js';
import { atMost, whole, type Finding, type Row } from '../rig/report.js';
import { interleave, median, ratio } from '../rig/rounds.js';
import { Site } from '../rig/site.js';
import { fillWallet } from '../rig/wallet.js';

const LEAST_PERFORMANCE = 98;

const each = (audits: Audit[], figure: keyof Audit): number[] => audits.map((one) => one[figure]);

export const lighthouse: Row = async ({ quick }) => {
  const site = await Site.start();
  const operator = await site.signIn('operator');
  const wallet = await site.get('/account/cards', await fillWallet(site, operator));
  const { phone, cardIds } = await openCounter(site, operator);
  const scanned = scanPath(cardIds[0] ?? '');
  const card = /\/cards\/card\?token=[\w.-]+/.exec(wallet)?.[0] ?? '/no-card';
  const next = await startNext(site, { compress: true });

  const browser = await startChromium();
  await audit(browser, next.url); // Not counted: it lets the browser settle.

  const audits = await interleave(quick ? 1 : 5, {
    next: () => audit(browser, next.url),
    home: () => audit(browser, site.url),
    partners: () => audit(browser, `${site.url}/partners`),
    card: () => audit(browser, site.url + card),
    counter: () => audit(browser, site.url + scanned, phone),
  });
  const [ours, theirs] = [each(audits.home, 'lcp'), each(audits.next, 'lcp')];
  return [
    scores('`/`', await site.get('/'), audits.home),
    scores('`/partners`', await site.get('/partners'), audits.partners),
    scores('a card', await site.get(card), audits.card),
    scores('a card at the counter', await site.get(scanned, phone), audits.counter),
    {
      measure: 'LCP on `/` / static Next.js',
      figures: `${whole(median(ours))} / ${whole(median(theirs))} ms`,
      ...atMost(0.9, ratio(ours, theirs)),
    },
  ];
};

function scores(page: string, html: string, audits: Audit[]): Finding {
  const unlisted = html.includes('content="noindex"');
  const counted = categories.filter((name) => !(unlisted && name === 'seo'));
  const medians = counted.map((name) => median(each(audits, name)));
  const shift = median(each(audits, 'cls'));
  return {
    measure: `Lighthouse mobile, ${page}${unlisted ? ' (`noindex`, so no SEO)' : ''}`,
    figures: `Performance ${each(audits, 'performance').join(', ')}; LCP ${whole(median(each(audits, 'lcp')))} ms; TBT ${whole(median(each(audits, 'tbt')))} ms`,
    result: `${medians.join(', ')}; CLS ${Number(shift.toPrecision(2))}`,
    target: `Performance ${LEAST_PERFORMANCE}, the others 100; CLS 0`,
    met:
      medians.every((score, i) => score >= (counted[i] === 'performance' ? LEAST_PERFORMANCE : 100)) &&
      shift === 0,
  };
}
