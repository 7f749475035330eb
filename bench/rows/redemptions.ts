import { randomUUID } from 'node:crypto';
import { CommandError } from '../../src/cli/command-error.js';
import { openCounter } from '../rig/counter.js';
import { servePeer } from '../rig/peer.js';
import type { Row } from '../rig/report.js';
import { ask, AS_JSON, Site } from '../rig/site.js';
import { compare, race, type Load } from '../rig/wrk.js';

/** Both take a cent at a time from the same cards in turn, each under the card's lock and with a new key. */
export const redemptions: Row = async ({ quick }) => {
  const site = await Site.start();
  const { phone, cardIds } = await openCounter(site, await site.signIn('operator'));
  const bare = await servePeer('bare-redemptions', site.settings);
  const headers = { ...AS_JSON, ...phone };

  for (const [index, origin] of [site.url, bare.url].entries()) {
    const body = JSON.stringify({ card: cardIds[index], amount: '0.01', key: randomUUID() });
    await ask(`${origin}/counter/redemptions`, { method: 'POST', headers, body });
  }
  const writes = await site.sql(
    'SELECT DISTINCT partner_id, phone_id, kind, number, cents, balance_cents FROM redemptions',
  );
  if (writes.length !== 1)
    throw new CommandError(`The peer's writes are not the product's:\n${JSON.stringify(writes)}`);

  const load = (origin: string): Load => ({
    url: `${origin}/counter/redemptions`,
    headers,
    body: () => JSON.stringify({ card: 'CHOICE', amount: '0.01', key: `${randomUUID().slice(0, 24)}SERIAL` }),
    choices: cardIds,
  });
  const turns = await race(quick, {
    product: { server: site.web, ...load(site.url) },
    bare: { ...bare, ...load(bare.url) },
  });
  return [compare('`POST /counter/redemptions` / bare `node:http` and `pg`', 0.5, turns.product, turns.bare)];
};
