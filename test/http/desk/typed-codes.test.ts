import { randomUUID } from 'node:crypto';
import { beforeAll, expect, it, jest } from '@jest/globals';
import { DataKey } from '../../../src/database/data-key.js';
import { useDesk } from '../../support/desk.js';
import { addPartner } from '../../support/partners.js';
import { addMember } from '../../support/shipments.js';
import { useSite } from '../../support/site.js';

const site = useSite();
const desk = useDesk(site);
let person: string;

beforeAll(async () => {
  const { path } = await addPartner(site, { name: 'Pie Cart' });
  for (const codes of [
    '6035710000001001',
    '7KMW-C4TH',
    '2027',
    'https://cards.example/c/Ab12',
    '152027',
    '202706',
  ])
    await desk.post(`${path}/cards`, { codes, value: '12' }).expect(200);
  person = `/admin/people/${(await addMember(site)).id}`;
});

it.each([
  ['Her card 6035 7100 0000 1001 did not work.', 1],
  ['Called about (7kmw–c4th), twice', 2],
  ['She lost https://cards.example/c/Ab12.', 4],
  ['On June 15, 2027 she read out 152 027.', 5],
])('notes that hold a code are refused, and told what to write: %s', async (notes, number) => {
  const refused = await desk.post(`${person}/notes`, { notes }).expect(422);
  expect(refused.body).toMatchObject({
    errors: { notes: expect.stringContaining(`“Pie Cart, card ${number}”`) },
  });
  expect(await site.sql('SELECT FROM people WHERE notes = $1', [notes])).toEqual([]);
});

it('so are a letter and a reason', async () => {
  const text = 'Use 7KMW-C4TH';
  await desk
    .post(`/admin/letters/${randomUUID()}`, { audience: 'news', subject: 'Pie', body: text })
    .expect(422, /card 2/);
  await desk.post(`${person}/months`, { months: 1, reason: text }).expect(422, /card 2/);
});

it('other numbers are saved, even one that is a short code', async () => {
  await desk
    .post(`${person}/notes`, { notes: 'Back in 2027. Call 503-555-0100 about Pie Cart, card 2.' })
    .expect(200);
});

it.each([
  'Back June 15, 2027.',
  'Back June 15 2027',
  'Back 6/15/2027',
  'Back 2027-06-15',
  'Paid $15. 2027 is next.',
])('neighboring numbers that only add up to a code are saved: %s', async (notes) => {
  await desk.post(`${person}/notes`, { notes }).expect(200);
});

it('a text that is too long is told so, and is not searched for codes', async () => {
  const digest = jest.spyOn(site.app.get(DataKey), 'digest');
  await desk.post(`${person}/notes`, { notes: '7KMW-C4TH '.repeat(2000) }).expect(422, /characters/);
  expect(digest.mock.calls.filter(([purpose]) => purpose === 'card-code')).toEqual([]);
  digest.mockRestore();
});
