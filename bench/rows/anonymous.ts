import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { startNext } from '../rig/next.js';
import { publishPartners } from '../rig/partners.js';
import { servePeer } from '../rig/peer.js';
import type { Row } from '../rig/report.js';
import { BROWSER, Site } from '../rig/site.js';
import { compare, race } from '../rig/wrk.js';
import { scratchFolder } from '../support/services.js';

export const anonymous: Row = async ({ quick }) => {
  const site = await Site.start();
  await publishPartners(site, await site.signIn('operator'));
  const next = await startNext(site, { compress: false });

  const folder = scratchFolder('bodies');
  const home = await site.get('/');
  writeFileSync(join(folder, 'plain'), home);
  writeFileSync(join(folder, 'brotli'), brotliCompressSync(home));
  const bare = await servePeer('bare-page', { FOLDER: folder });

  const turns = await race(quick, {
    next,
    plain: { server: site.web, url: site.url },
    barePlain: { ...bare, url: `${bare.url}/plain` },
    brotli: { server: site.web, url: site.url, headers: BROWSER },
    bareBrotli: { ...bare, url: `${bare.url}/brotli`, headers: BROWSER },
  });
  return [
    compare('Anonymous `GET /`, plain / bare `node:http`', 0.75, turns.plain, turns.barePlain),
    compare('Anonymous `GET /`, brotli / bare `node:http`', 0.75, turns.brotli, turns.bareBrotli),
    compare('Anonymous `GET /`, plain / static Next.js', 15, turns.plain, turns.next),
  ];
};
