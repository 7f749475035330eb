import { DataSource, type EntityManager } from 'typeorm';
import type { PartnerText } from '../../src/club/partners.js';
import { Partners } from '../../src/partners/partners.service.js';
import { Batches } from '../../src/partners/stock/batches.service.js';
import type { NewCode } from '../../src/partners/stock/codes.js';
import { Stock } from '../../src/partners/stock/stock.service.js';
import type { Site } from './site.js';

let count = 0;

export const aPartner = (changes: Partial<PartnerText> = {}): PartnerText => ({
  name: `Test Cart ${++count}`,
  category: 'carts',
  blurb: 'Noodles, pulled to order.',
  address: '1200 SE Example St, Portland',
  website: 'https://cart.example',
  howToUse: 'Show it at the window.',
  ...changes,
});

const inTransaction = <T>(site: Site, work: (transaction: EntityManager) => Promise<T>) =>
  site.app.get(DataSource).transaction(work);

/** A published partner, added with no operator. */
export async function addPartner(site: Site, changes?: Partial<PartnerText>) {
  const text = aPartner(changes);
  const id = await inTransaction(site, (transaction) =>
    site.app.get(Partners).add(transaction, { ...text, published: true }),
  );
  return { ...text, id, path: `/admin/partners/${id}` };
}

/** Puts this many codes of $12 into stock, and gives them in the order in which they will be sent. */
export async function addCodes(site: Site, partnerId: string, many: number, terms: Partial<NewCode> = {}) {
  const codes = Array.from({ length: many }, () => `GIFT-${String(++count).padStart(6, '0')}`);
  const rows = codes.map((code) => ({ valueCents: 1200, ...terms, code }));
  await inTransaction(site, (transaction) => site.app.get(Batches).add(transaction, partnerId, rows));
  return codes;
}

/** Marks codes as sent, as a shipment does. */
export const takeCodes = (site: Site, partnerId: string, many: number, at?: Date) =>
  inTransaction(site, (transaction) => site.app.get(Stock).take(transaction, partnerId, many, at));

/** All of a partner's codes, decrypted, in the order in which they were added. */
export async function codesOf(site: Site, partnerId: string) {
  const rows = await site.sql<{ id: string }>('SELECT id FROM card_codes WHERE partner_id = $1', [partnerId]);
  const ids = rows.map(({ id }) => id);
  return site.app.get(Stock).reveal(site.app.get(DataSource).manager, ids);
}
