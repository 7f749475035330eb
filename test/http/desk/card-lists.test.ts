import { expect, it } from '@jest/globals';
import { Clock } from '../../../src/config/clock.js';
import { qrCode } from '../../../src/web/qr-code.js';
import { useDesk } from '../../support/desk.js';
import { addPartner, codesOf } from '../../support/partners.js';
import { addMember, cardsIn, PACKAGE, pick, sendNow, thisShipment } from '../../support/shipments.js';
import { useSite } from '../../support/site.js';

const site = useSite();
const desk = useDesk(site);

const sealedIn = (page: string) => /name="sealed" value="(.+?)"/.exec(page)?.[1];

it('a post with a doubtful column stores nothing until it says what that is, which is then remembered', async () => {
  const [{ id, path }, other] = [await addPartner(site), await addPartner(site)];
  const form = { codes: 'Card Number,SCV\n6035710000001001,482', value: '12' };
  const refused = await desk.post(`${path}/cards`, form).expect(422);
  expect(refused.body).toMatchObject({
    message: expect.stringContaining('“SCV”'),
    errors: { column2: expect.any(String) },
  });
  await desk.post(`${path}/cards`, { ...form, column2: 'nonsense' }).expect(422);
  expect(await codesOf(site, id)).toEqual([]);

  await desk.post(`${path}/cards`, { ...form, column2: 'pin' }).expect(200);
  const next = { codes: 'SCV,Card Number\n917,6035710000001002', value: '12' };
  await desk.post(`${other.path}/cards`, next).expect(422);
  await desk.post(`${path}/cards`, next).expect(200);
  expect((await codesOf(site, id)).map(({ pin }) => pin)).toEqual(['482', '917']);
});

it('a post leaves out and names each doubtful line, and stores the rest', async () => {
  const { id, path } = await addPartner(site);
  const codes = 'Hi Sam\nLN-1001\nLN-1002\nLN-1003 LN-1004\nXXXX-1005\n\n48213\nMaria';
  expect((await desk.post(`${path}/cards`, { codes, value: '12' }).expect(200)).body).toMatchObject({
    message:
      'Added 2 codes. Left out 1 damaged line (5), 2 doubtful lines (4, 7), and 2 lines with no code (1, 8).',
  });
  await desk.post(`${path}/cards`, { codes, value: '12', spaces: 'cards' }).expect(200);
  expect((await codesOf(site, id)).map(({ code }) => code)).toEqual([
    'LN-1001',
    'LN-1002',
    'LN-1003',
    'LN-1004',
  ]);
});

it('“Add to stock” stores nothing while a question is open, or when its changes give other cards', async () => {
  const { id, path } = await addPartner(site);
  const confirm = async (page: string, fields: object) =>
    (await desk.post(`${path}/cards/confirmation`, { sealed: sealedIn(page), ...fields }).expect(200)).text;
  const asking = (await desk.post(`${path}/cards/preview`, { codes: 'Code,Key\nCH-1001,4821', value: '12' }))
    .text;
  await confirm(asking, {});
  const form = { shownTable: ' ', column2: 'pin', value: '12', add: 'yes' };
  const answered = await confirm(asking, form);
  expect(await confirm(answered, { ...form, value: 'twelve' })).toContain('The value must be');
  expect(await confirm(answered, { ...form, value: '15' })).toContain('Nothing was added');
  expect(await codesOf(site, id)).toEqual([]);
  await confirm(answered, form);
  expect(await codesOf(site, id)).toMatchObject([{ code: 'CH-1001', pin: '4821', valueCents: 1200 }]);
});

it('a preview says which cards expire too soon to be sent', async () => {
  const { path } = await addPartner(site);
  const soon = new Date(site.app.get(Clock).now().getTime() + 10 * 86_400_000).toISOString().slice(0, 10);
  const codes = `Code,Expires\nSOON-1001,${soon}\nSOON-1002,never`;
  const { text } = await desk.post(`${path}/cards/preview`, { codes, value: '12' }).expect(200);
  expect(text).toContain('1 card will never be sent');
});

it('a card that is only a link opens it, and a QR code holds what the partner’s till scans', async () => {
  const [linked, square, plain] = [
    await addPartner(site, { name: 'A link' }),
    await addPartner(site, { name: 'B square' }),
    await addPartner(site, { name: 'C nothing' }),
  ];
  const link = 'https://till.example/gift/aB3x';
  await desk.post(square.path, { name: square.name, tillScans: 'square' }).expect(200);
  await desk.post(square.path, { name: square.name }).expect(200);
  await desk.post(plain.path, { name: plain.name, tillScans: 'nothing' }).expect(200);
  await desk.post(`${linked.path}/cards`, { codes: `${link}\n${link.toLowerCase()}\n${link}`, value: '12' });
  await desk.post(`${square.path}/cards`, { codes: '7783 3200 0000 1001', value: '12' }).expect(200);
  await desk.post(`${plain.path}/cards`, { codes: 'PL-1001', value: '12' }).expect(200);
  expect(await codesOf(site, linked.id)).toHaveLength(2);
  await desk.post(`${linked.path}/cards/search`, { code: link }).expect(200);

  await pick(desk, thisShipment(site), [linked, square, plain]);
  const member = await addMember(site);
  await sendNow(site, desk);
  const mail = await site.inbox.next(member.email, PACKAGE);
  expect([mail.text.includes(link), mail.text.match(/code:/gi)?.length]).toEqual([true, 2]);
  const paths = cardsIn(mail).map(({ path }) => path);
  expect((await desk.get(paths[0] ?? '')).text).toContain(`href="${link}"`);
  const pages = await Promise.all(paths.map((path) => desk.props<{ card: { qr?: object } }>(path)));
  expect(pages.map(({ card }) => card.qr)).toEqual([
    qrCode(link),
    qrCode('sqgc://7783320000001001'),
    undefined,
  ]);
});
