import { CommandError } from '../../src/cli/command-error.js';
import { servePeer } from '../rig/peer.js';
import type { Row } from '../rig/report.js';
import { anApplication, newApplications } from '../rig/samples.js';
import { ask, AS_JSON, Site } from '../rig/site.js';
import { compare, race } from '../rig/wrk.js';

/** Both write to one database, so both meet the same indexes and triggers, on tables of the same size. */
export const applications: Row = async ({ quick }) => {
  const site = await Site.start({ limits: false });
  const bare = await servePeer('bare-applications', site.settings);
  const [ours, theirs] = [await writesOf(site, site.url), await writesOf(site, bare.url)];
  if (ours !== theirs) throw new CommandError(`The peer's writes are not the product's:\n${theirs}\n${ours}`);

  const turns = await race(quick, {
    product: { server: site.web, ...newApplications(site.url) },
    bare: { ...bare, ...newApplications(bare.url) },
  });
  return [compare('`POST /applications` / bare `node:http` and `pg`', 0.5, turns.product, turns.bare)];
};

/** Every row that one application leaves, less its ids, random codes and times. */
async function writesOf(site: Site, origin: string): Promise<string> {
  await site.sql('TRUNCATE people, outbox CASCADE');
  await ask(`${origin}/applications`, {
    method: 'POST',
    headers: AS_JSON,
    body: JSON.stringify(anApplication('1')),
  });
  const tables = ['people', 'subscribers', 'outbox ORDER BY kind'];
  const rows = await Promise.all(tables.map((table) => site.sql(`TABLE ${table}`)));
  return JSON.stringify(rows).replace(/[\da-f-]{36}|[\da-f]{16}|[\d-]{10}T[\d:.]+Z/g, '');
}
