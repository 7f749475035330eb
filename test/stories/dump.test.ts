// The tests follow one club, which has sent a package and has stock left, from its dump to its new home.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { Schedules } from '../../src/jobs/schedules.service.js';
import { createAccount, signedInClient, submit, type TestAccount } from '../support/accounts.js';
import { codeFor, turnOnAuthenticator } from '../support/authenticator.js';
import { createDatabase } from '../support/database.js';
import { useDesk } from '../support/desk.js';
import { dumpOf, secretsIn } from '../support/dump.js';
import { eventually } from '../support/eventually.js';
import { addPartner, codesOf } from '../support/partners.js';
import { postgresProgram, runCommand, runProgram } from '../support/restores.js';
import { addMember, cardsIn, PACKAGE, pick, sendNow, thisShipment } from '../support/shipments.js';
import { useSite } from '../support/site.js';

const site = useSite({ SESSION_SECRET: 'the first secret' });
const desk = useDesk(site);
const folder = mkdtempSync(join(tmpdir(), 'cart-and-table-dump-'));
const file = join(folder, 'club.dump');
const spareKeyFile = join(folder, 'spare-key.txt');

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

const restoreAtNewHome = (words: string, SESSION_SECRET: string) =>
  runCommand(site, `restore ${words}`, { env: { DATABASE_URL: newHome.url, SESSION_SECRET } });
const startAtNewHome = (SESSION_SECRET: string) =>
  site.restart({ DATABASE_URL: newHome.url, SESSION_SECRET }, { worker: false });
const refused = (words: string) => ({ code: 1, output: expect.stringContaining(words) });

async function seeToSpareKey() {
  await site.sql(`DELETE FROM schedule_runs WHERE name = 'spare-key'`);
  await eventually(async () => {
    await site.app.get(Schedules).runDue();
    expect(await site.sql(`SELECT FROM schedule_runs WHERE name = 'spare-key'`)).toHaveLength(1);
  });
  await site.mailSettled();
}

it('a backup is encrypted, and the owner is mailed its spare key once, which no table holds', async () => {
  expect(await runCommand(site, `backup ${file}`)).toMatchObject({ code: 0 });
  expect(readFileSync(file, 'latin1')).not.toContain('CREATE TABLE');
  expect(await runProgram(postgresProgram('pg_restore'), ['--list', file])).toMatchObject({ code: 1 });

  for (let round = 0; round < 2; round++) await seeToSpareKey();
  const { attachments } = await site.inbox.next('operator@example.com', /spare key/);
  const key = String(attachments.find(({ filename }) => filename === 'spare-key.txt')?.content).trim();
  expect(key).toMatch(/^AGE-SECRET-KEY-1\w+$/);
  // As Notepad might save it.
  writeFileSync(spareKeyFile, `\uFEFF${key}\r\n`, 'utf16le');
  await site.mailSettled();
  expect(await site.sql(`SELECT FROM outbox WHERE kind = 'spare-key'`)).toHaveLength(1);
  expect(secretsIn((await dumpOf(site)) + site.logs.join(''), [key])).toEqual([]);
});

it('a spare key that could not be delivered is mailed again a day later, until it arrives', async () => {
  const states = async () => {
    await seeToSpareKey();
    return site.sql(`SELECT state FROM outbox WHERE kind = 'spare-key' ORDER BY created_at`);
  };
  await site.sql(`DELETE FROM outbox WHERE kind = 'spare-key'`);
  site.inbox.misbehave.set('operator@example.com', {
    at: 'recipient',
    answer: 552,
    words: '5.2.2 Mailbox full',
  });
  await seeToSpareKey();
  site.inbox.misbehave.clear();
  expect(await states()).toEqual([{ state: 'failed' }]);

  for (let day = 0; day < 2; day++) {
    await site.sql(
      `UPDATE outbox SET finished_at = finished_at - interval '25 hours' WHERE kind = 'spare-key'`,
    );
    expect(await states()).toEqual([{ state: 'cancelled' }, { state: 'sent' }]);
  }
});

it('a backup that was changed, cut short or added to is refused before anything is loaded', async () => {
  const whole = readFileSync(file);
  const changed = Buffer.from(whole);
  changed.writeUInt8(changed.readUInt8(whole.length - 100) ^ 1, whole.length - 100);
  // The header ends with a line of 48 bytes and a nonce of 16. A piece is 64 KB and its tag.
  const afterOnePiece = whole.indexOf('\n--- ') + 1 + 48 + 16 + 65_552;
  expect(whole.length).toBeGreaterThan(afterOnePiece);
  const spoiled = join(folder, 'spoiled.dump');
  for (const bytes of [changed, whole.subarray(0, afterOnePiece), Buffer.concat([whole, Buffer.of(0)])]) {
    writeFileSync(spoiled, bytes);
    expect(await restoreAtNewHome(`${spoiled} --plain`, 'the first secret')).toMatchObject(
      refused('it was changed or cut short'),
    );
  }
  expect(await newHome.sql(`SELECT FROM pg_tables WHERE schemaname = 'public'`)).toEqual([]);
});

it('rotating the secret loses none of them, and the mailed card still opens', async () => {
  await site.restart({ SESSION_SECRET: 'the second secret,the first secret' }, { worker: false });
  await site.client().get(cardPath).expect(200, new RegExp(sent.pin));
  await site.restart({ SESSION_SECRET: 'the second secret' }, { worker: false });
  await expectNothingLost(0);
});

it('without its secret, a backup opens only with the spare key, and its codes stay locked', async () => {
  expect(await restoreAtNewHome(file, 'the second secret')).toMatchObject(refused('add --spare-key'));
  expect(await restoreAtNewHome(`${file} --spare-key ${file}`, 'the second secret')).toMatchObject(
    refused('holds no spare key'),
  );
  expect(await restoreAtNewHome(`${file} --spare-key ${spareKeyFile}`, 'the second secret')).toMatchObject({
    code: 0,
    output: expect.stringContaining('data-key replace'),
  });

  await startAtNewHome('the second secret');
  await expect(codesOf(site, partner.id)).rejects.toThrow(/No secret in SESSION_SECRET/);
  const client = await signedInClient(site, holder);
  await submit(client, '/auth/second-factor', { code: codeFor(app.secret) }).expect(503);
});

it('with the earlier secret listed, everything opens', async () => {
  await startAtNewHome('the second secret,the first secret');
  await expectNothingLost(1);
  await site.client().get(cardPath).expect(200, new RegExp(sent.code));
});

it('a club that has dropped the earlier secret still restores that secret’s backups, with their codes', async () => {
  await startAtNewHome('the second secret');
  await site.restart({}, { worker: false });
  expect(await restoreAtNewHome(`${file} --replace`, 'the second secret')).toMatchObject({ code: 0 });
  await startAtNewHome('the second secret');
  expect(await codesOf(site, partner.id)).toMatchObject([sent, inStock]);
  await site.restart({}, { worker: false });
});
