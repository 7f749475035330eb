import { expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { Pruning } from '../../src/database/pruning.service.js';
import { ErasedAddresses } from '../../src/people/erased-addresses.service.js';
import { createAccount } from '../support/accounts.js';
import { apply, personOf, useDesk } from '../support/desk.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { askToJoin, joinWaitlist, tablesHolding } from '../support/waitlist.js';

const site = useSite();
const desk = useDesk(site);

const keptOut = async (...emails: string[]) =>
  [...(await site.app.get(ErasedAddresses).among(site.app.get(DataSource).manager, emails))].sort();
const at = async (email: string, action: string, fields = {}) =>
  desk.post(`${(await personOf(site, email)).path}/${action}`, fields).expect(200);

it('knows every address of an erased person, holds none, and lets them join again', async () => {
  const [first, second, last] = [await joinWaitlist(site), newEmail(), await joinWaitlist(site)];
  const addresses = [first.email, second, last.email].sort();
  await at(first.email, 'address', { email: second });
  await at(second, 'address', { email: last.email, merge: true });
  expect(await keptOut(...addresses)).toEqual([]);

  await at(last.email, 'erasure');
  expect(await keptOut(...addresses, newEmail())).toEqual(addresses);
  for (const email of addresses) expect(await tablesHolding(site, email)).toEqual([]);
  await joinWaitlist(site, { email: last.email });
});

it('knows who left the waitlist or lost their last record, and not who lost another or never confirmed', async () => {
  const [left, applicant, member, unconfirmed] = [
    await joinWaitlist(site),
    await apply(site),
    await apply(site),
    await askToJoin(site),
  ];
  for (const { email } of [left, member]) await createAccount(site, { email });
  await site.post('/waitlist/entry/erasure', left.entry).expect(200);
  for (const { path } of [applicant, member]) await desk.post(`${path}/erasure`).expect(200);
  await site.sql(`UPDATE subscribers SET link_sent_at = now() - interval '31 days' WHERE email = $1`, [
    unconfirmed.email,
  ]);
  await site.app.get(Pruning).run();
  expect(await keptOut(left.email, applicant.email, member.email, unconfirmed.email)).toEqual(
    [left.email, applicant.email].sort(),
  );
});

it.each([
  'İpek@example.com',
  'I\u0307pek@example.com',
  'i\u0307pek@example.com',
  'ali@İzmir.example',
  '\u212Aim@example.com',
  'STRAẞE@example.com',
])('asks again for %s, which lower case would turn into another mailbox', async (email) => {
  for (const path of ['/waitlist', '/logo-email']) {
    const { text } = await site.post(path, { name: 'İpek', email }).expect(422);
    expect(text).toContain('lowercase');
  }
});

it('takes an address that stands after such a name', async () => {
  await site.post('/logo-email', { email: 'İpek Yılmaz <Ipek@example.com>' }).expect(200);
  await site.inbox.next('ipek@example.com');
});

it('takes a phone number with any invisible character, and stores it without', async () => {
  for (const mark of '\u034F\u3164\uFE0F\u115F\u180E\u00AD\u{E0100}') {
    const { id } = await apply(site, { phone: `${mark}(503) 555${mark}-0100${mark}` });
    expect(await site.sql(`SELECT metadata->>'phone' AS phone FROM subscribers WHERE id = $1`, [id])).toEqual(
      [{ phone: '(503) 555-0100' }],
    );
  }
});

it('erases nobody while the data key is locked, since an old list could then bring them back', async () => {
  const { email, entry } = await joinWaitlist(site);
  const { path } = await personOf(site, email);
  const stored = await site.sql<{ wrapped: string[] }>('SELECT wrapped FROM data_key');
  await site.sql(`UPDATE data_key SET wrapped = '{}'`);
  await site.restart();
  await desk.signInAgain();
  await desk.post(`${path}/erasure`).expect(503, /data key is locked/);
  await site.post('/waitlist/entry/erasure', entry).expect(503);

  await site.sql('UPDATE data_key SET wrapped = $1', [stored[0]?.wrapped]);
  await site.restart();
  await desk.signInAgain();
  await at(email, 'erasure');
  expect(await keptOut(email)).toEqual([email]);
});
