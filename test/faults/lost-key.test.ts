import { expect, it } from '@jest/globals';
import { createAccount, roleOf, signedInClient } from '../support/accounts.js';
import { turnOnAuthenticator } from '../support/authenticator.js';
import { useDesk } from '../support/desk.js';
import { eventually } from '../support/eventually.js';
import { linkIn } from '../support/inbox.js';
import { alertsAt, runCommand } from '../support/restores.js';
import {
  addMember,
  codesIn,
  monthsLeft,
  PACKAGE,
  pick,
  sendNow,
  stockedPartners,
  thisShipment,
} from '../support/shipments.js';
import { useSite } from '../support/site.js';

const site = useSite({ SESSION_SECRET: 'the secret that gets lost' });
const desk = useDesk(site);
const env = { SESSION_SECRET: 'the new secret' };

it('a data key that is lost for good is replaced by a command, which leaves a club that works', async () => {
  const [partner = { id: '', path: '', name: '', codes: [] }] = await stockedPartners(site, 5);
  const account = await createAccount(site);
  await turnOnAuthenticator(site, account);
  const [served, unreached] = [await addMember(site, 2, account.email), await addMember(site, 2)];
  site.inbox.misbehave.set(unreached.email, { at: 'recipient', answer: 451 });
  await pick(desk, thisShipment(site), [partner]);
  await sendNow(site, desk);
  await site.inbox.next(served.email, PACKAGE);

  await site.restart(env);
  site.inbox.misbehave.clear();
  await desk.signInAgain();
  const declined = await runCommand(site, 'data-key replace', { env });
  expect(declined).toMatchObject({ code: 1, output: expect.stringContaining('Nothing changed') });
  for (const loss of [
    `${partner.name}: 3 unsent codes, worth $36`,
    '2 sent cards',
    '1 package',
    '1 authenticator app',
  ])
    expect(declined.output).toContain(loss);
  expect(await runCommand(site, 'data-key replace', { env, input: 'replace\n' })).toMatchObject({ code: 0 });

  expect([await monthsLeft(site, served), await monthsLeft(site, unreached)]).toEqual([1, 2]);
  expect(await roleOf(await signedInClient(site, account))).toBe('member');
  await site.post('/cards', { email: served.email }).expect(200);
  const wallet = linkIn(await site.inbox.next(served.email, /cards$/), '/cards/wallet');
  await site
    .client()
    .get(wallet.path)
    .expect(200, /no longer show this code/);
  const [{ id } = { id: '' }] = await site.sql<{ id: string }>(
    'SELECT id FROM packages WHERE person_id = $1',
    [served.id],
  );
  await desk.post(`/admin/packages/${id}/resend`).expect(409, /Replace the cards/);

  const newcomer = await addMember(site, 1);
  await desk.post(`${thisShipment(site)}/dispatch`).expect(409, /no card to send/);
  await desk.post(`${partner.path}/cards`, { codes: partner.codes.join('\n'), value: '12' }).expect(409);
  const [ask] = (await alertsAt(desk)).setAside;
  expect(ask?.text).toMatch(/3 codes, worth \$36.*Ask for 3 new codes/);
  await desk.post(ask?.action?.path ?? '').expect(200);
  // The site takes up the new key with no restart.
  await eventually(() =>
    desk.post(`${partner.path}/cards`, { codes: 'GIFT-900001', value: '12' }).expect(200),
  );
  await sendNow(site, desk);
  expect(codesIn(await site.inbox.next(newcomer.email, PACKAGE))).toContain('GIFT-900001');
  expect(site.inbox.all(unreached.email).filter(({ subject }) => PACKAGE.test(subject))).toEqual([]);
});
