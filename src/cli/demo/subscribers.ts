import type { INestApplicationContext } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { firstPlans } from '../../club/plans.js';
import { daysAgo } from '../../database/pruning.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { Applications } from '../../subscribers/applications/applications.service.js';
import type { ImportRecord } from '../../subscribers/lists/import-record.js';
import { ListWriter } from '../../subscribers/lists/list-writer.service.js';
import { DEMO_OPERATOR } from './retire.js';

const PLACES = [
  'Noodle Cart',
  'Taqueria',
  'Bakery',
  'Pie Shop',
  'Dumpling House',
  'Coffee Bar',
  'Pizza Window',
  'Bistro',
];
const DECISIONS = { 'Dumpling House': 'approved', 'Coffee Bar': 'declined', Bistro: 'approved' } as const;
const ZIPS = ['97214', '97211', '', '97202', '97217', '97209'];
const SOURCES = ['instagram', 'june-market', '', 'instagram', 'www.google.com', 'friend', 'june-market'];

const planOf = (index: number): (typeof firstPlans)[number] => firstPlans[(index * 3) % 5] ?? firstPlans[1];

/** Number `index` of a kind, such as "Diner", who joined `days` ago. */
const entry = (kind: string, index: number, days: number): ImportRecord => ({
  email: `demo-${kind.toLowerCase()}-${index + 1}@example.com`,
  name: `Demo ${kind} ${index + 1}`,
  zip: ZIPS[index % ZIPS.length] ?? '',
  plan: planOf(index).id,
  standing: 'confirmed',
  agreed: index % 3 !== 0,
  source: SOURCES[index % SOURCES.length] ?? '',
  joinedAt: daysAgo(days).toISOString(),
});

const applications = PLACES.map((place, index): ImportRecord => {
  const email = `demo-${place.toLowerCase().replace(' ', '-')}@example.com`;
  const address = `${100 * (index + 1)} SE Example St, Portland, OR 97214`;
  return {
    ...entry('Owner', index, 0.2 + index * 3.4),
    email,
    zip: address.slice(0, 10),
    plan: `RESTAURANT: Demo ${place}`,
    source: '',
    fingerprint: email,
    metadata: {
      restaurant_name: `Demo ${place}`,
      phone: `(503) 555-01${10 + index}`,
      website: 'https://example.com',
      full_address: address,
      about: `A fictional ${place.toLowerCase()}, here so that the desk has something to show.`,
    },
  };
});

/** They all came through the line before the demo's first shipment. */
const members = Array.from({ length: 23 }, (_, index): ImportRecord => ({
  ...entry('Member', index, 260 - index),
  standing: 'admitted',
  invitedAt: daysAgo(225).toISOString(),
}));

/** Oldest first, and more of them lately. */
const diners = Array.from({ length: 90 }, (_, index): ImportRecord => ({
  ...entry('Diner', index, 29 * (1 - Math.sqrt((index + 0.9 * Math.abs(Math.sin(index))) / 90))),
  ...(index < 6 && { standing: 'invited', invitedAt: daysAgo(2).toISOString() }),
  ...(index % 9 === 8 && { standing: 'unconfirmed', agreed: false }),
}));

const records = [...applications, ...members, ...diners];

/** The operator is one too, so that they have a wallet. */
export const demoMembers: { email: string; plan: (typeof firstPlans)[number] }[] = [
  { email: DEMO_OPERATOR, plan: firstPlans[2] },
  ...members.map(({ email }, index) => ({ email, plan: planOf(index) })),
];
export const demoAddresses: string[] = [DEMO_OPERATOR, ...records.map(({ email }) => email)];

/** They come in as a list does, which dates them back and mails nobody. */
export async function addDemoSubscribers(app: INestApplicationContext): Promise<void> {
  const database = app.get(DataSource);
  const [outcome] = await database.transaction((transaction) =>
    app.get(ListWriter).write(transaction, records, { importId: null, consent: 'The demo' }),
  );
  if (outcome !== 'applications') return;
  for (const [place, decision] of Object.entries(DECISIONS)) {
    const { id } = await app
      .get(Applications)
      .matching({ q: `Demo ${place}`, status: '' })
      .getOneOrFail();
    await database.transaction(async (transaction) => {
      await app.get(Applications).decide(transaction, id, decision, { subject: '', message: '' });
      await app.get(Outbox).eraseAbout(transaction, [id]);
    });
  }
}
