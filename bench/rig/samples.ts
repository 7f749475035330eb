import { randomUUID } from 'node:crypto';
import { AS_JSON, type Site } from './site.js';
import type { Load } from './wrk.js';

export const anApplication = (serial: string): object => ({
  restaurantName: `Kitchen ${serial}`,
  contactName: 'Test Owner',
  email: `owner-${serial}@example.com`,
  phone: '(503) 555-0142',
  website: 'https://kitchen.example',
  address: '1200 SE Example St, Portland, OR 97214',
  about: 'Dumplings and noodles, made by hand each morning and served from a cart with six stools.',
  marketingConsent: false,
});

/** No two are alike, in one turn or across turns, since a repeat would be answered without a write. */
export const newApplications = (origin: string): Load => ({
  url: `${origin}/applications`,
  headers: AS_JSON,
  body: () => JSON.stringify(anApplication(`${randomUUID().slice(0, 8)}-SERIAL`)),
});

/** Puts a letter to everyone who takes news into the outbox, as an operator does. */
export async function sendLetter(site: Site, operator: Record<string, string>): Promise<void> {
  const letter = `/admin/letters/${randomUUID()}`;
  const paragraph = 'Three new kitchens join us this month, and one of them makes **very good pie**. ';
  const body = `${paragraph.repeat(3)}\n\n`.repeat(4) + `[Read the FAQ](${site.url}/faq)`;
  await site.post(letter, { audience: 'news', subject: 'This month at the table', body }, operator);
  await site.post(`${letter}/dispatch`, {}, operator);
}
