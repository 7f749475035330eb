import { CommandError } from '../../src/cli/command-error.js';
import { requireSamePage, startNext } from '../rig/next.js';
import type { Row } from '../rig/report.js';
import { Site } from '../rig/site.js';
import { fillWallet } from '../rig/wallet.js';
import { compare, race } from '../rig/wrk.js';

const PATH = '/account/cards';

export const wallet: Row = async ({ quick }) => {
  const site = await Site.start();
  const headers = await fillWallet(site);
  const next = await startNext(site, { compress: false });
  const page = await site.get(PATH, headers);
  if (!page.includes('on 36 cards')) throw new CommandError('The wallet does not hold 36 cards.');
  const url = `${next.url}${PATH}?session=${/s%3A([^.]+)/.exec(headers.Cookie ?? '')?.[1] ?? ''}`;
  await requireSamePage(page, url);

  const turns = await race(quick, {
    product: { server: site.web, url: site.url + PATH, headers },
    next: { ...next, url },
  });
  return [compare('A wallet of 36 cards / Next.js making the same queries', 2, turns.product, turns.next)];
};
