import { createHash } from 'node:crypto';
import sharp from 'sharp';
import { until } from '../support/until.js';
import type { Headers, Site } from './site.js';

const PARTNERS = 12;

/** Their ids and photos are the same in each run, so the Next.js peer is built only once. */
const ADD_PARTNERS = `
  INSERT INTO partners (id, name, category, blurb, address, website, how_to_use, published, neighborhood)
  SELECT ('00000000-0000-4000-8000-' || lpad(n::text, 12, '0'))::uuid, 'Test Kitchen ' || n,
    ('{featured,carts,favorites}'::text[])[1 + n % 3],
    'Dumplings and noodles, made by hand each morning and served from a cart with six stools.',
    n || '00 SE Example St, Portland', 'https://kitchen.example', 'Show the code when you order.', true, 'Hawthorne'
  FROM generate_series(1, ${PARTNERS}) AS n RETURNING id`;

/** Enlarged noise, which compresses about as well as a photograph does. */
function aPhoto(seed: string): Promise<Buffer<ArrayBuffer>> {
  const raw = { width: 120, height: 90, channels: 3 } as const;
  const noise = createHash('shake256', { outputLength: raw.width * raw.height * raw.channels });
  return sharp(noise.update(seed).digest(), { raw }).resize(1600).linear(0.5, 64).jpeg().toBuffer();
}

/** Twelve partners with photos, shown on the site. Gives their ids. */
export async function publishPartners(site: Site, operator: Headers): Promise<string[]> {
  const ids = (await site.sql<{ id: string }>(ADD_PARTNERS)).map(({ id }) => id);
  for (const id of ids) {
    await site.upload(
      `/admin/partners/${id}/photo`,
      { photo: new File([await aPhoto(id)], 'a.jpg') },
      operator,
    );
  }
  const lastPhoto = `/partners/${ids.at(-1) ?? ''}/photo/`;
  await until('the partners to be shown', async () => (await site.get('/')).includes(lastPhoto));
  return ids;
}

/** Gives each of these partners so many codes of $12, each with a PIN. */
export async function stock(
  site: Site,
  operator: Headers,
  partnerIds: string[],
  count: number,
): Promise<void> {
  for (const id of partnerIds) {
    const lines = Array.from(
      { length: count },
      (_, n) => `GIFT${id.slice(-4)}${1e7 + n},${1000 + (n % 9000)}`,
    );
    const file = new File([['Code,PIN', ...lines].join('\n')], 'codes.csv');
    await site.upload(`/admin/partners/${id}/cards`, { file, value: '12' }, operator);
  }
}
