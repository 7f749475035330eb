import { beforeEach, describe, expect, it } from '@jest/globals';
import { personOf, useDesk } from '../../support/desk.js';
import { eventually } from '../../support/eventually.js';
import {
  addressesInLine,
  bring,
  emptyTheClub,
  preview,
  questionsAt,
  reaches,
  sample,
  theLine,
} from '../../support/imports.js';
import { linkIn } from '../../support/inbox.js';
import { useSite } from '../../support/site.js';
import { joinWaitlist, tablesHolding } from '../../support/waitlist.js';
import { workbook } from '../../support/workbook.js';

const site = useSite();
const desk = useDesk(site);
beforeEach(async () => {
  await emptyTheClub(site);
  await site.sql('DELETE FROM erased_addresses');
});

const erase = async (email: string) => {
  await desk.post(`${(await personOf(site, email)).path}/erasure`).expect(200);
  await eventually(async () => expect(await tablesHolding(site, email)).not.toContain('outbox'));
};
const undo = async (path: string) => {
  await desk.post(`${path}/undo`).expect(200);
  return reaches(desk, path, 'undone');
};
const listings = () => site.sql('SELECT reason FROM do_not_mail WHERE lifted_at IS NULL');
const faultyCells = async () =>
  (await site.sql<{ cells: string[] }>('SELECT cells FROM import_faults ORDER BY line')).map(({ cells }) =>
    cells.join(),
  );

describe('a list with a question', () => {
  it('cannot be started, and names what is asked', async () => {
    const path = await preview(desk, 'Email,Status\nyes@example.com,1\nno@example.com,0');
    const { text } = await desk.post(path, { start: true, consent: 'A form' }).expect(422);
    expect(text).toContain('column2:0');
    expect((await desk.get(path)).text).not.toContain('Import this list');
    expect(await theLine(site)).toEqual([]);
  });

  it('about its sheet reads the one that is picked', async () => {
    const file = workbook({
      Staff: [['Email'], ['cook@example.com'], ['host@example.com']],
      Guests: [['Email'], ['guest@example.com']],
    });
    expect(await questionsAt(desk, await preview(desk, file))).toEqual(['sheet']);
    await bring(desk, file, '', { sheet: 'Guests' });
    expect(await addressesInLine(site)).toEqual(['guest@example.com']);
  });
});

it('the preview says that an export has paying people in it', async () => {
  expect((await desk.get(await preview(desk, sample('substack')))).text).toContain(
    '1 person on this list pays already',
  );
  expect((await desk.get(await preview(desk, sample('ghost')))).text).not.toContain('on this list pay');
});

it('an address that lower case would change is faulty, and not another mailbox', async () => {
  expect((await bring(desk, 'Email\nİpek@example.com\nok@example.com')).counts).toMatchObject({
    added: 1,
    faulty: 1,
  });
});

describe('someone who was erased', () => {
  it('stays out of an old list, is in no table, and can join again', async () => {
    await bring(desk, 'Email\ngone@example.com');
    await erase('gone@example.com');
    const list =
      'Email,ZIP,Friend\ngone@example.com,,\ngone@example.com,nowhere,\nnew@example.com,nowhere,gone@example.com';
    expect((await bring(desk, list)).counts).toMatchObject({ added: 0, erased: 2, faulty: 1 });
    expect(await tablesHolding(site, 'gone@')).toEqual([]);
    await desk.post('/admin/waitlist', { email: 'gone@example.com' }).expect(409);
    await joinWaitlist(site, { email: 'gone@example.com' });
    expect((await bring(desk, 'Email\ngone@example.com')).counts).toMatchObject({ known: 1, erased: 0 });
  });

  it.each(['now', 'by an earlier release'])(
    'takes only their own faulty rows and drafts, stored %s',
    async (when) => {
      const faulty = 'Name,Email,ZIP\nAnn Lee,joann@example.com,nowhere\nAnn Lee,other@,\n';
      await bring(desk, `${faulty}Ann Lee,ann@example.com,\nA. Lee,Ann <ANN@example.com>,nowhere`);
      const theirs = await preview(desk, 'Email,Status\nann@example.com,7');
      const others = await preview(desk, faulty);
      if (when !== 'now')
        await site.sql('UPDATE import_faults SET digests = NULL; UPDATE import_rows SET digest = NULL');
      await erase('ann@example.com');
      expect(new Set(await faultyCells())).toEqual(
        new Set(['Ann Lee,joann@example.com,nowhere', 'Ann Lee,other@']),
      );
      await desk.get(theirs).expect(404);
      await desk.get(others).expect(200);
    },
  );

  it('after their address was corrected leaves no row with either address', async () => {
    await bring(desk, 'Email,ZIP\ntypo@example.com,\ntypo@example.com,nowhere\nright@example.com,nowhere');
    const draft = await preview(desk, 'Email\ntypo@example.com');
    await desk
      .post(`${(await personOf(site, 'typo@example.com')).path}/address`, { email: 'right@example.com' })
      .expect(200);
    await erase('right@example.com');
    expect(await faultyCells()).toEqual([]);
    await desk.get(draft).expect(404);
  });
});

describe('an undo', () => {
  it('can be pressed again, and takes those whose only mail was canceled since', async () => {
    const { path } = await bring(desk, 'Email\nmailed@example.com', 'A form');
    await desk.post(`${(await personOf(site, 'mailed@example.com')).path}/invitation`).expect(200);
    await site.mailSettled();
    await site.sql(`UPDATE outbox SET state = 'failed'`);
    expect(await undo(path)).toMatchObject({ removed: 0, spared: 1 });
    expect((await desk.get(path)).text).toContain('Undo again');
    await site.sql(`UPDATE outbox SET state = 'cancelled'`);
    expect(await undo(path)).toMatchObject({ removed: 1, spared: 0 });
    expect(await tablesHolding(site, 'mailed@')).toEqual([]);
    await desk.post(`${path}/undo`).expect(409);
  });

  it('lifts the unsubscribes that it made, once no other list has them', async () => {
    await bring(desk, 'Email\nreader@example.com', 'The June market');
    const wrong = 'Email\nreader@example.com\nstranger@example.com';
    const first = await bring(desk, wrong, '', { everyone: 'unsubscribed' });
    const second = await bring(desk, 'Email,Status\nreader@example.com,unsubscribed');
    await undo(first.path);
    expect(await listings()).toHaveLength(1);
    expect(await theLine(site)).toMatchObject([{ news: false }]);
    await undo(second.path);
    expect(await listings()).toEqual([]);
    expect(await theLine(site)).toMatchObject([{ news: true }]);
    expect((await bring(desk, wrong)).counts).toMatchObject({ added: 1, known: 1 });
  });

  it('leaves a no that the person has given since', async () => {
    await bring(desk, 'Email\nreader@example.com', 'The June market');
    const letter = `/admin/letters/${crypto.randomUUID()}`;
    await desk.post(letter, { audience: 'news', subject: 'Pie news', body: 'Pie.' }).expect(200);
    await desk.post(`${letter}/dispatch`).expect(200);
    const link = linkIn(await site.inbox.next('reader@example.com', /Pie news/), '/waitlist/unsubscribe');
    const { path } = await bring(desk, 'Email,Status\nreader@example.com,unsubscribed');
    await site.client().post(link.path).expect(200);
    await undo(path);
    expect(await theLine(site)).toMatchObject([{ news: false }]);
  });
});

it('work that has killed three workers is given up, and shown with the reason', async () => {
  await site.restart({}, { worker: false });
  const long = await preview(desk, `Email\n${'diner@example.com\n'.repeat(5200)}`);
  const started = await preview(desk, 'Email\nnever@example.com');
  await desk.post(started, { start: true }).expect(200);
  const next = await preview(desk, `Email\n${'other@example.com\n'.repeat(5200)}`);
  await site.sql('UPDATE work_requests SET deaths = 3');
  await site.restart();
  await reaches(desk, long, 'refused');
  await reaches(desk, started, 'stopped');
  for (const path of [long, started])
    expect((await desk.get(path)).text).toContain('The worker died 3 times');
  await reaches(desk, next, 'draft');
  expect(await tablesHolding(site, 'never@')).toEqual([]);
});
