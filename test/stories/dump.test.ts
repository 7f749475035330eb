// The tests follow one club, which has sent a package and has stock left, from its dump to its new home.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { createAccount, signedInClient, submit, type TestAccount } from '../support/accounts.js';
import { codeFor, turnOnAuthenticator } from '../support/authenticator.js';
import { createDatabase } from '../support/database.js';
import { useDesk } from '../support/desk.js';
import { dumpOf, secretsIn } from '../support/dump.js';
import { eventually } from '../support/eventually.js';
import { addPartner, codesOf } from '../support/partners.js';
import { runCommand } from '../support/restores.js';
import { addMember, cardsIn, PACKAGE, pick, sendNow, thisShipment } from '../support/shipments.js';
import { useSite } from '../support/site.js';

const site = useSite({ SESSION_SECRET: 'the first secret' });
const desk = useDesk(site);
const folder = mkdtempSync(join(tmpdir(), 'cart-and-table-dump-'));
const file = join(folder, 'club.dump');

const sent = { code: 'KMWC-4471-THXR', pin: '90817263', link: 'https://cards.example/Zq81' };
const inStock = { code: 'PDNF-9036-JCRW', pin: '54637281', link: 'https://cards.example/Yw27' };
const list = ['Code,PIN,Link', ...[sent, inStock].map((card) => Object.values(card).join())].join('\n');

let partner: { id: string; path: string };
let holder: TestAccount;
let app: { secret: string; recoveryCodes: string[] };
let cardPath: string;
let newHome: Awaited<ReturnType<typeof createDatabase>>;

beforeAll(async () => {
  [partner, holder, newHome] = [await addPartner(site), await createAccount(site), await createDatabase()];
  app = await turnOnAuthenticator(site, holder);
  await desk.post(`${partner.path}/cards/preview`, { codes: list, value: '12' }).expect(200);
  await desk.post(`${partner.path}/cards`, { codes: list, value: '12' }).expect(200);
  await desk.post(`${partner.path}/cards/search`, { code: inStock.code }).expect(200);
  await pick(desk, thisShipment(site), [partner]);
  await addMember(site, 1, holder.email);
  await sendNow(site, desk);
  cardPath = cardsIn(await site.inbox.next(holder.email, PACKAGE))[0]?.path ?? '';
  await site.mailSettled();
});

/** A spam filter's refusal may quote a link from the mail, and the mail log keeps the refusal. */
async function refuseMailQuoting(link: string) {
  site.inbox.misbehave.set(holder.email, { at: 'message', answer: 554, words: `Blocked ${link} as spam` });
  await site.post('/cards', { email: holder.email }).expect(200);
  await eventually(async () =>
    expect(await site.sql(`SELECT FROM outbox WHERE last_answer LIKE '%as spam%'`)).toHaveLength(1),
  );
  site.inbox.misbehave.clear();
}

afterAll(async () => {
  rmSync(folder, { recursive: true });
  await newHome.drop();
});

/** A code from the app works once, so each sign-in says which half minute's it takes. */
async function expectNothingLost(step: number) {
  expect(await codesOf(site, partner.id)).toMatchObject([sent, inStock]);
  const client = await signedInClient(site, holder);
  await submit(client, '/auth/second-factor', { code: codeFor(app.secret, step) }).expect(200);
  await client.get('/account/cards').expect(200, new RegExp(sent.code));
}

it('a dump holds no code, PIN, card link, authenticator key or recovery code, and nor does the log', async () => {
  await refuseMailQuoting(site.url + cardPath);
  const signature = cardPath.slice(cardPath.lastIndexOf('.') + 1);
  const cards = [...Object.values(sent), ...Object.values(inStock), signature];
  const secrets = [...cards, app.secret, ...app.recoveryCodes];
  const spellings = secrets.flatMap((secret) => [secret, secret.replaceAll('-', '')]);
  const everything = (await dumpOf(site)) + site.logs.join('');
  expect(secretsIn(everything, [...spellings, holder.email])).toEqual([holder.email]);
});

it('rotating the secret loses none of them, and the mailed card still opens', async () => {
  expect(await runCommand(site, `backup ${file}`)).toMatchObject({ code: 0 });
  await site.restart({ SESSION_SECRET: 'the second secret,the first secret' }, { worker: false });
  await site.client().get(cardPath).expect(200, new RegExp(sent.pin));
  await site.restart({ SESSION_SECRET: 'the second secret' }, { worker: false });
  await expectNothingLost(0);
});

it('a backup from before the rotation opens nothing without its secret, and everything with it', async () => {
  expect(await runCommand(site, `restore ${file}`, { env: { DATABASE_URL: newHome.url } })).toMatchObject({
    code: 0,
  });
  const startWith = (SESSION_SECRET: string) =>
    site.restart({ DATABASE_URL: newHome.url, SESSION_SECRET }, { worker: false });

  await startWith('the second secret');
  await expect(codesOf(site, partner.id)).rejects.toThrow(/No secret in SESSION_SECRET/);
  const client = await signedInClient(site, holder);
  await submit(client, '/auth/second-factor', { code: codeFor(app.secret) }).expect(503);

  await startWith('the second secret,the first secret');
  await expectNothingLost(1);
  await site.client().get(cardPath).expect(200, new RegExp(sent.code));
  await site.restart({}, { worker: false });
});
