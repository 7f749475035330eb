import { randomUUID } from 'node:crypto';
import { describe, expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { CodesOnce1798340000000 } from '../../../migrations/1798340000000-codes-once.js';
import { useDesk } from '../../support/desk.js';
import { addCodes, addPartner, codesOf, takeCodes } from '../../support/partners.js';
import { useSite } from '../../support/site.js';
import { workbook } from '../../support/workbook.js';

const site = useSite();
const desk = useDesk(site);

const answerOf = ({ body }: { body: unknown }) => body as { message: string; location: string };
const paste = async (path: string, codes: string, more: object = { value: '12' }) =>
  answerOf(await desk.post(`${path}/cards`, { codes, ...more }).expect(200)).message;
const sealedIn = (page: string) => /name="sealed" value="(.+?)"/.exec(page)?.[1];
const lastLine = async () => (await desk.props('/admin/activity')).list.rows[0];
const batchOf = async (path: string) =>
  `/admin/batches/${(await desk.props<{ batches: { id: string }[] }>(path)).batches[0]?.id ?? ''}`;

describe('pasting codes', () => {
  it('stores the good ones exactly, skips repeats and names the damaged lines', async () => {
    const { id, path } = await addPartner(site);
    const list = '000123\r\n7783320000000000123\n\n ab-12 \nAB 12\n7.78332E+15';
    expect(await paste(path, list, { value: '$12' })).toBe(
      'Added 3 codes. Skipped 1 repeat. Left out 1 damaged line (6).',
    );
    expect(await paste(path, list)).toMatch(/^Added 0 codes. Skipped 4 repeats/);
    expect(await codesOf(site, id)).toMatchObject(
      ['000123', '7783320000000000123', 'ab-12'].map((code) => ({ code, valueCents: 1200 })),
    );
  });

  it('stores each code once when one long list comes eight times at once', async () => {
    const { id, path } = await addPartner(site);
    const list = Array.from({ length: 2000 }, () => randomUUID()).join('\n');
    const messages = await Promise.all(Array.from({ length: 8 }, () => paste(path, list)));
    expect(messages.filter((message) => message === 'Added 2,000 codes.')).toHaveLength(1);
    expect(await codesOf(site, id)).toHaveLength(2000);
  });

  it('never takes back a code that was sent, under any partner', async () => {
    const [first, second] = [await addPartner(site), await addPartner(site)];
    const [code = ''] = await addCodes(site, first.id, 1);
    await takeCodes(site, first.id, 1);
    expect(await paste(first.path, code)).toBe('Added 0 codes. Skipped 1 repeat.');
    expect(await paste(second.path, code)).toContain(`Codes that ${first.name} has already are skipped`);
    expect(await codesOf(site, second.id)).toEqual([]);
  });

  it('has an upgrade withdraw the unsent copies of a code that several partners had', async () => {
    const ids: string[] = [];
    for (const sent of [1, 1, 0]) {
      const { id } = await addPartner(site);
      await addCodes(site, id, 1);
      await takeCodes(site, id, sent);
      ids.push(id);
    }
    const [migration, runner] = [new CodesOnce1798340000000(), site.app.get(DataSource).createQueryRunner()];
    await migration.down(runner);
    await site.sql(`UPDATE card_codes SET digest = 'one code' WHERE partner_id = ANY($1)`, [ids]);
    await migration.up(runner);
    await runner.release();
    const withdrawn = await site.sql(
      'SELECT partner_id AS id FROM card_codes WHERE partner_id = ANY($1) AND withdrawn_at IS NOT NULL',
      [ids],
    );
    expect(withdrawn).toEqual([{ id: ids[2] }]);
  });

  it('gives a code to one partner only, until it is withdrawn there', async () => {
    const [partners, code] = [[await addPartner(site), await addPartner(site)], randomUUID()];
    const messages = await Promise.all(partners.map(({ path }) => paste(path, code)));
    const [wrong = '', right = ''] = ['Added 1 code.', 'Added 0 codes.'].map(
      (start) => partners[messages.findIndex((message) => message.startsWith(start))]?.path,
    );
    await desk.post(`${await batchOf(wrong)}/withdrawal`).expect(200);
    expect(await paste(right, code)).toBe('Added 1 code.');
  });

  it.each([
    [{ codes: 'A1001' }, 'value'],
    [{ codes: 'A1001', value: '-12' }, 'value'],
    [{ codes: 'A1001', value: '12.345' }, 'value'],
    [{ codes: 'A1001', value: '12', expires: '2020-01-01' }, 'expires'],
    [{ codes: 'A1001', value: '12', expires: 'soon' }, 'expires'],
    [{ codes: ' ', value: '12' }, 'codes'],
    [{ codes: '7.78332E+15', value: '12' }, 'codes'],
    [{ codes: 'PIN,Value\n0042,12.50\n9911,12.50' }, 'codes'],
    [{ codes: 'A1001,A1002,A1003', value: '12' }, 'codes'],
  ])('refuses %j, pointing at %s', async (form, field) => {
    const { id, path } = await addPartner(site);
    expect((await desk.post(`${path}/cards`, form).expect(422)).body).toHaveProperty(['errors', field]);
    expect(await codesOf(site, id)).toEqual([]);
  });
});

it('a preview of a file stores nothing and shows only new codes, and its confirmation stores it once', async () => {
  const [{ id, path }, other] = [await addPartner(site), await addPartner(site)];
  await paste(path, 'KNOWN-1234');
  const file = workbook({
    Cards: [
      ['Card number', 'PIN', 'Amount', 'Link'],
      ['0012345678', '0042', { number: '12' }, 'https://till.example/c/secret'],
      ['KNOWN-1234', '', '$12'],
      [{ number: '7783320000000000' }, '1111', '$12'],
    ],
  });
  const { text } = await desk.upload(`${path}/cards/preview`, 'file', file, 'codes.xlsx').expect(200);
  for (const words of ['1 new code, worth $12', 'Added before', 'The spreadsheet has damaged this code'])
    expect(text).toContain(words);
  for (const secret of ['0012345678', '0042', 'c/secret']) expect(text).toContain(secret);
  expect(text.includes('KNOWN-1234')).toBe(false);
  expect(await codesOf(site, id)).toHaveLength(1);

  const sealed = sealedIn(text);
  await desk.post(`${other.path}/cards/confirmation`, { sealed }).expect(422);
  for (const added of ['Added 1 code.', 'Added 0 codes.'])
    expect(answerOf(await desk.post(`${path}/cards/confirmation`, { sealed })).message).toContain(added);
  expect((await codesOf(site, id)).slice(1)).toMatchObject([
    { code: '0012345678', pin: '0042', link: 'https://till.example/c/secret', valueCents: 1200 },
  ]);
});

it('codes that one page posts twice are reported as added, and not as repeats', async () => {
  const { id, path } = await addPartner(site);
  const form = {
    codes: 'TWICE-0001\nTWICE-0002',
    value: '12',
    _account: desk.operator().id,
    _page: 'a page',
  };
  await desk.post(`${path}/cards`, form).expect(200);
  expect(answerOf(await desk.post(`${path}/cards`, form))).toMatchObject({
    message: 'Added 2 codes.',
    location: path,
  });
  expect(await codesOf(site, id)).toHaveLength(2);
});

it('the club makes codes once for a form, and its sheet lists those that are good', async () => {
  const { id, path } = await addPartner(site);
  const form = { count: '60', value: '12,50', batch: randomUUID() };
  const { location } = answerOf(await desk.post(`${path}/club-codes`, form).expect(200));
  await desk.post(`${path}/club-codes`, form).expect(409);
  const [withdrawn, ...good] = await codesOf(site, id);
  await desk.post(`/admin/codes/${withdrawn?.id ?? ''}/withdrawal`).expect(200);

  const { text } = await desk.post(`${location}/sheet`).expect(200);
  expect(good).toHaveLength(59);
  expect(text.match(/(?<=<li>)\w{4}-\w{4}/g)).toEqual(good.map(({ code }) => code).sort());
  expect(text).toContain('$12.50 each');
  expect(await lastLine()).toMatchObject({ action: 'Opened a tick-off sheet' });
  expect((await desk.get(location)).text).toContain(`href="${location}?page=2"`);
});

it('withdrawing takes only unsent codes, which come back only when the operator asks', async () => {
  const { id, path } = await addPartner(site);
  const codes = (await addCodes(site, id, 3)).join('\n');
  const [sent = ''] = await takeCodes(site, id, 1);
  await desk.post(`/admin/codes/${sent}/withdrawal`).expect(409);
  expect(answerOf(await desk.post(`${await batchOf(path)}/withdrawal`)).message).toBe('Withdrew 2 codes.');
  expect(await paste(path, codes)).toMatch(/^Added 0/);
  expect(await takeCodes(site, id, 3)).toEqual([]);

  const sealed = sealedIn((await desk.post(`${path}/cards/preview`, { codes, value: '15' })).text);
  await desk.post(`${path}/cards/confirmation`, { sealed, restore: 'on' }).expect(200);
  expect(await desk.props(path)).toMatchObject({ inStock: 2, inStockCents: 3000, sent: 1 });
});

it('codes that expire soonest go first, those with under 30 days never, and none goes twice', async () => {
  const { id } = await addPartner(site);
  await addCodes(site, id, 20);
  await addCodes(site, id, 1, { expiresOn: '2090-02-13' });
  await addCodes(site, id, 1, { expiresOn: '2090-02-14' });
  const at = new Date('2090-01-15T16:00:00Z');
  expect(await takeCodes(site, id, 1, at)).toEqual([(await codesOf(site, id)).at(-1)?.id]);
  const taken = (await Promise.all(Array.from({ length: 8 }, () => takeCodes(site, id, 3, at)))).flat();
  expect([taken.length, new Set(taken).size]).toEqual([20, 20]);
});

it('a code shows only on a recorded look, and is in no list, export or log', async () => {
  const { path } = await addPartner(site);
  await paste(path, 'Code,PIN\nSECRET-778899,PIN4242X');
  const { location } = answerOf(await desk.post(`${path}/cards/search`, { code: 'secret 778899' }));
  await desk.post(`${path}/cards/search`, { code: 'SECRET-000000' }).expect(422);
  expect((await desk.post(`${location}/look`).expect(200)).text).toMatch(/SECRET-778899.*PIN4242X/);
  expect(await lastLine()).toMatchObject({ action: 'Looked at the code of card 1' });

  const pages = [
    '/admin/partners',
    path,
    await batchOf(path),
    location,
    '/admin/activity',
    '/admin/people.csv',
  ];
  for (const page of pages)
    expect((await desk.get(page).expect(200)).text).not.toMatch(/SECRET.778899|PIN4242X/i);
  expect(site.logs.join('')).not.toMatch(/SECRET.778899|PIN4242X/i);
});

it('the statement counts cards and value by Portland’s months', async () => {
  const { id, path } = await addPartner(site);
  await addCodes(site, id, 3);
  await addCodes(site, id, 2, { valueCents: 1550 });
  await takeCodes(site, id, 2, new Date('2026-04-01T06:59:00Z'));
  await takeCodes(site, id, 2, new Date('2026-04-01T07:01:00Z'));
  expect(await desk.props(`${path}/statement`)).toMatchObject({
    months: [
      { month: '2026-04', sent: { cards: 2, cents: 2750 } },
      { month: '2026-03', sent: { cards: 2, cents: 2400 } },
    ],
  });
});
