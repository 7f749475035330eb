import { beforeAll, describe, expect, it, jest } from '@jest/globals';
import { LateProps } from '../../../src/mail/late-props.service.js';
import type { PageProps } from '../../../views/pages/index.js';
import { createAccount, PASSWORD, signedInClient } from '../../support/accounts.js';
import { useDesk } from '../../support/desk.js';
import { linkIn } from '../../support/inbox.js';
import { addCodes, addPartner } from '../../support/partners.js';
import { newEmail } from '../../support/samples.js';
import {
  addMember,
  cardsIn,
  codesIn,
  monthsLeft,
  PACKAGE,
  pick,
  sendNow,
  stockedPartners,
  thisShipment,
} from '../../support/shipments.js';
import { useSite } from '../../support/site.js';

const site = useSite();
const desk = useDesk(site);

beforeAll(async () => {
  await pick(desk, thisShipment(site), await stockedPartners(site, 30, 30, 30));
});

/** Members who have had their one package. */
async function holders(count: number) {
  const members = [];
  for (let n = 0; n < count; n++) members.push(await addMember(site));
  await sendNow(site, desk);
  return Promise.all(
    members.map(async (member) => {
      const mail = await site.inbox.next(member.email, PACKAGE);
      const [card = { path: '', token: '' }] = cardsIn(mail);
      const [code = ''] = codesIn(mail);
      return {
        ...member,
        mail,
        card,
        code,
        codes: codesIn(mail),
        wallet: linkIn(mail, '/cards/wallet').path,
      };
    }),
  );
}
type Holder = Awaited<ReturnType<typeof holders>>[number];
const holder = async () => (await holders(1))[0] as Holder;

const open = (path: string) => site.client().get(path);
const codesAt = async (path: string) => [...new Set(codesIn(await open(path).expect(200)))].sort();
const cardIdsOf = async ({ path }: Holder) =>
  (await desk.props<PageProps<'admin/people/person'>>(path)).packages.flatMap(({ cards }) =>
    cards.map(({ id }) => id),
  );

async function give({ card }: Holder) {
  await site.post('/cards/card/gift', card).expect(200);
  return /\/cards\/gift\?token=[\w.-]+/.exec((await open(card.path)).text)?.[0] ?? '';
}

describe('a card’s page', () => {
  it('opens with no password, shows that card alone, and is never stored', async () => {
    const { card, code } = await holder();
    const { text } = await open(card.path).expect(200).expect('Cache-Control', 'no-store');
    for (const words of ['The code as a QR code', '1200 SE Example St', 'Show it at the window.'])
      expect(text).toContain(words);
    expect(await codesAt(card.path)).toEqual([code]);
    expect(text).not.toContain('/cards/wallet');

    for (let click = 0; click < 2; click++) await site.post('/cards/card/used', card).expect(200);
    expect((await open(card.path)).text).toContain('Mark as not used');
    await site.post('/cards/card/unused', card).expect(200);
    expect((await open(card.path)).text).toContain('Mark as used');
  });

  it('has the PIN, the link and the last day, as the mail’s plain text does', async () => {
    const partner = await addPartner(site, { name: 'D’Arcy’s Phở & 餃子' });
    const list = 'Code,PIN,Link,Expires\n0078332000000000012,0042,https://till.example/c?a=1&b=2,12/31/2099';
    await desk.post(`${partner.path}/cards`, { codes: list, value: '12.50' }).expect(200);
    const member = await holder();
    await desk
      .post(`/admin/cards/${(await cardIdsOf(member))[0] ?? ''}/replacement`, { partner: partner.id })
      .expect(200);
    const mail = await site.inbox.next(member.email, /^A new card/);
    const page = await open(cardsIn(mail)[0]?.path ?? '').expect(200);
    for (const words of [
      '0078332000000000012',
      '0042',
      '$12.50',
      'Use by December 31, 2099',
      'https://till.example/c?a=1',
    ]) {
      expect(mail.text).toContain(words);
      expect(page.text).toContain(words);
    }
    expect(mail.text).toContain(partner.name);
  });

  it('never opens for another member', async () => {
    const [one, other] = (await holders(2)) as [Holder, Holder];
    const client = await signedInClient(site, await createAccount(site, { email: one.email }));
    const [[ownId = ''], [otherId = '']] = [await cardIdsOf(one), await cardIdsOf(other)];
    const wallet = await client.get(`/account/cards?person=${other.id}`).expect(200);
    expect([...new Set(codesIn(wallet))].sort()).toEqual(one.codes.toSorted());

    const unsigned = one.card.token.slice(0, -8) + other.card.token.slice(-8);
    const walletToken = one.wallet.split('=')[1] ?? '';
    for (const token of ['', ownId, otherId, unsigned, walletToken]) {
      expect(codesIn(await client.get(`/cards/card?token=${token}`).expect(410))).toEqual([]);
      await client.post('/cards/card/used').accept('json').send({ token }).expect(410);
    }
    await client.get(`/cards/wallet?token=${one.card.token}`).expect(410);
    await client.post(`/admin/codes/${otherId}/look`).expect(403);
  });
});

it('a friend’s link shows the one card and nothing of the giver’s, until it is turned off', async () => {
  const giver = await holder();
  const gift = await give(giver);
  expect(await give(giver)).toBe(gift);
  expect(await codesAt(gift)).toEqual([giver.code]);
  const { text } = await open(gift);
  for (const own of [giver.email, giver.id, giver.card.token, '/cards/wallet'])
    expect(text).not.toContain(own);
  await site.post('/cards/card/used', { token: gift.split('=')[1] }).expect(410);

  await site.post('/cards/card/gift-withdrawal', giver.card).expect(200);
  expect(await give(giver)).not.toBe(gift);
  await open(gift).expect(410);
});

describe('the wallet', () => {
  it('is mailed to an address that has cards, with the same answer for one that has none', async () => {
    const [{ email, codes }, stranger] = [await holder(), newEmail()];
    const answers = [];
    for (const to of [email, email, stranger]) {
      answers.push((await site.post('/cards', { email: to }).expect(200)).text.replaceAll(to, ''));
    }
    expect(new Set(answers).size).toBe(1);
    const { path } = linkIn(await site.inbox.next(email, /Table cards$/), '/cards/wallet');
    expect(await codesAt(path)).toEqual(codes.toSorted());
    await site.mailSettled();
    expect([site.inbox.all(email).length, site.inbox.all(stranger).length]).toEqual([2, 0]);
  });

  it('follows a change of address, and the old mailbox’s links stop', async () => {
    const [member, email] = [await holder(), newEmail('moved')];
    await desk.post(`${member.path}/address`, { email }).expect(200);
    for (const path of [member.card.path, member.wallet]) await open(path).expect(410);
    await site.post('/cards', { email }).expect(200);
    const { path } = linkIn(await site.inbox.next(email, /Table cards$/), '/cards/wallet');
    expect(await codesAt(path)).toEqual(member.codes.toSorted());
  });

  it('is not linked from a mail that was leaving for the old mailbox as the address changed', async () => {
    const [member, email] = [await holder(), newEmail('moved')];
    const lateProps = site.app.get(LateProps);
    const load = lateProps.of.bind(lateProps);
    jest.spyOn(lateProps, 'of').mockImplementationOnce(async (mail) => {
      await desk.post(`${member.path}/address`, { email }).expect(200);
      return load(mail);
    });
    const { packages } = await desk.props<PageProps<'admin/people/person'>>(member.path);
    await desk.post(`/admin/packages/${packages[0]?.id ?? ''}/resend`).expect(200);
    expect(codesIn(await site.inbox.next(email, PACKAGE))).toEqual(member.codes);
    expect(site.inbox.all(member.email).filter(({ subject }) => PACKAGE.test(subject))).toHaveLength(1);
  });

  it('is in a person’s download without its codes', async () => {
    const { email } = await holder();
    const client = await signedInClient(site, await createAccount(site, { email }));
    const download = await client
      .post('/account/download')
      .type('form')
      .send({ password: PASSWORD, currentPassword: PASSWORD })
      .expect(200);
    expect((JSON.parse(download.text) as { cards: unknown[] }).cards).toHaveLength(3);
    expect(codesIn(download)).toEqual([]);
  });
});

describe('putting things right', () => {
  it('a card is replaced once, for no paid month, and a resent package has the new one', async () => {
    const [member, [spare]] = [await holder(), await stockedPartners(site, 3)];
    const replacement = `/admin/cards/${(await cardIdsOf(member))[0] ?? ''}/replacement`;
    const answers = await Promise.all([1, 2, 3].map(() => desk.post(replacement, { partner: spare?.id })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect(codesIn(await site.inbox.next(member.email, /^A new card/))).toEqual([spare?.codes[0]]);
    expect(await codesAt(member.card.path)).toEqual([]);
    expect(await monthsLeft(site, member)).toBe(0);

    const { packages } = await desk.props<PageProps<'admin/people/person'>>(member.path);
    await desk.post(`/admin/packages/${packages[0]?.id ?? ''}/resend`).expect(200);
    const resent = codesIn(await site.inbox.next(member.email, PACKAGE));
    expect(resent.sort()).toEqual([...member.codes.slice(1), spare?.codes[0]].sort());
  });

  it('an erased holder’s cards stay sent, and only a friend’s link goes on working', async () => {
    const member = await holder();
    const gift = await give(member);
    const stock = () =>
      site.sql('SELECT count(sent_at) AS sent, (SELECT count(*) FROM cards) AS held FROM card_codes');
    const before = await stock();
    await desk.post(`${member.path}/erasure`).expect(200);
    expect(await stock()).toEqual(before);
    for (const path of [member.card.path, member.wallet]) await open(path).expect(410);
    expect(await codesAt(gift)).toEqual([member.code]);
    expect((await holder()).codes).not.toContain(member.code);
  });

  it('one action replaces a closed partner’s unused cards, as far as stock goes', async () => {
    const [closing, spare] = await stockedPartners(site, 3, 1);
    if (!closing || !spare) throw new Error('No partners');
    await pick(desk, thisShipment(site), [closing]);
    const [spent, ...waiting] = (await holders(3)) as [Holder, Holder, Holder];
    await site.post('/cards/card/used', spent.card).expect(200);
    const replace = () => desk.post(`${closing.path}/replacement`, { partner: spare.id });
    await replace().expect(409);
    await desk.post(`${closing.path}/closure`).expect(200);
    expect((await open(waiting[0].card.path)).text).toContain('has closed');

    expect((await replace().expect(200)).text).toContain('ran out of stock with 1 to go');
    await addCodes(site, spare.id, 5);
    await replace().expect(200);
    await replace().expect(409);
    for (const { email } of waiting) {
      expect((await site.inbox.next(email, /^A new card/)).text).toContain(`${closing.name} has closed`);
    }
    expect(await desk.props(`${spare.path}/statement`)).toMatchObject({
      months: [{ sent: { cards: 2, cents: 2400 } }],
    });
  });
});
