// Runs a built checkout of a release, fills it, and writes test/upgrade/COMMIT.sql, .json and .mail.json:
//   node --import ./bench/support/typescript.js test/upgrade/make-dump.ts CHECKOUT COMMIT
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import setUp from '../runner/global-setup.js';
import tearDown from '../runner/global-teardown.js';
import { peopleOn } from './page-text.js';
import { makeRecords } from './records.js';
import { startRelease, type Release } from './release.js';

/** What goes with a dump: the keys that its people hold, and what the release showed them. */
export type Released = Awaited<ReturnType<typeof fill>>;

const LISTS = [
  'applications',
  ...['waiting', 'approved', 'declined', 'held'].map((status) => `applications?status=${status}`),
  'waitlist',
  ...['unconfirmed', 'confirmed', 'invited'].map((status) => `waitlist?status=${status}`),
  'waitlist?news=yes',
  'members',
  'operators',
  ...['failed', 'withheld', 'cancelled'].map((state) => `mail?state=${state}`),
];
const EXPORTS = ['applications.csv', 'applications.csv?status=held', 'waitlist.csv'];

async function fill(release: Release) {
  const records = await makeRecords(release);
  const get = (path: string) =>
    release.client().get(path).set('Cookie', records.cookies.operator).expect(200);
  const lists: Record<string, string[]> = {};
  for (const list of LISTS) lists[list] = peopleOn((await get(`/admin/${list}`)).text);
  const exports: Record<string, string[]> = {};
  for (const file of EXPORTS) exports[file] = (await get(`/admin/${file}`)).text.trimEnd().split('\r\n');
  const download = await get(`/waitlist/entry/data?token=${records.entries.unsubscribed.entry}`);
  // The test moves the dates of links and mail.
  const entryData = { ...(download.body as object), linkSentAt: undefined, mails: undefined };
  return { madeAt: new Date().toISOString(), secret: release.secret, ...records, lists, exports, entryData };
}

const [checkout, commit] = process.argv.slice(2);
if (!checkout || !commit)
  throw new Error('Name the folder of a built checkout of the release, and its commit');

// The props of every kind of mail, since a dump holds only some.
const { emails } = (await import(resolve(checkout, 'dist/views/emails/index.js'))) as {
  emails: Record<string, { sample: object }>;
};
const samples = Object.fromEntries(Object.entries(emails).map(([kind, { sample }]) => [kind, sample]));
writeFileSync(new URL(`${commit}.mail.json`, import.meta.url), JSON.stringify(samples, null, 2));

await setUp();
const release = await startRelease(checkout);
try {
  await release.ready();
  const released = await fill(release);
  writeFileSync(new URL(`${commit}.json`, import.meta.url), `${JSON.stringify(released, null, 2)}\n`);
  writeFileSync(new URL(`${commit}.sql`, import.meta.url), release.dump());
} finally {
  await release.stop();
  await tearDown();
}
