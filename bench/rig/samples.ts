import { randomUUID } from 'node:crypto';
import { until } from '../support/until.js';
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

/** Writes a letter to everyone who takes news, as an operator does, and gives its path. */
export async function draftLetter(site: Site, operator: Record<string, string>): Promise<string> {
  const letter = `/admin/letters/${randomUUID()}`;
  const paragraph = 'Three new kitchens join us this month, and one of them makes **very good pie**. ';
  const body = `${paragraph.repeat(3)}\n\n`.repeat(4) + `[Read the FAQ](${site.url}/faq)`;
  await site.post(letter, { audience: 'news', subject: 'This month at the table', body }, operator);
  return letter;
}

export async function sendLetter(site: Site, operator: Record<string, string>): Promise<void> {
  await site.post(`${await draftLetter(site, operator)}/dispatch`, {}, operator);
}

export const RESET_RECIPIENT = 'operator@example.com';

/** The milliseconds from asking for a password reset to its arrival. */
export async function timeReset(site: Site): Promise<number> {
  // Otherwise one that is asked for within a minute of the last would count as a double click.
  await site.sql('DELETE FROM outbox WHERE recipient = $1', [RESET_RECIPIENT]);
  const arrival = (): number =>
    site.sink.taken.findLast(({ recipient }) => recipient === RESET_RECIPIENT)?.at ?? 0;
  const asked = performance.now();
  await site.post('/auth/forgot-password', { email: RESET_RECIPIENT });
  await until('the reset mail', () => arrival() > asked);
  return arrival() - asked;
}
