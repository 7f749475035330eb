import { requireSamePage, startNext } from '../rig/next.js';
import { publishPartners } from '../rig/partners.js';
import type { Row } from '../rig/report.js';
import { Site } from '../rig/site.js';
import { compare, race } from '../rig/wrk.js';

export const signedIn: Row = async ({ quick }) => {
  const site = await Site.start();
  await publishPartners(site, await site.signIn('operator'));
  const headers = await site.signIn('member');
  const next = await startNext(site, { compress: false });
  const url = `${next.url}/member`;
  await requireSamePage(await site.get('/', headers), url);

  const turns = await race(quick, {
    product: { server: site.web, url: site.url, headers },
    next: { ...next, url, headers },
  });
  return [compare('Signed-in `GET /` / Next.js rendering each request', 2, turns.product, turns.next)];
};
