import { afterAll, expect, it } from '@jest/globals';
import type { NewCode } from '../../../src/partners/stock/codes.js';
import type { PageProps } from '../../../views/pages/index.js';
import { useDesk } from '../../support/desk.js';
import { movableClock } from '../../support/movable-clock.js';
import { addCodes, addPartner } from '../../support/partners.js';
import {
  addMember,
  cardsIn,
  codesIn,
  PACKAGE,
  pick,
  sendNow,
  thisShipment,
} from '../../support/shipments.js';
import { useSite } from '../../support/site.js';

const clock = movableClock();
const site = useSite(clock.env);
const desk = useDesk(site);
afterAll(() => clock.remove());

async function partnerWith(name: string, terms: Partial<NewCode>, count = 1) {
  const partner = await addPartner(site, { name });
  return { ...partner, codes: await addCodes(site, partner.id, count, terms) };
}

/** A new member, who gets one card from each of these partners on that day. */
async function holder(day: string, partners: { id: string }[]) {
  clock.moveTo(`${day}T20:00Z`);
  const member = await addMember(site);
  await pick(desk, thisShipment(site), partners);
  await sendNow(site, desk);
  const cards = cardsIn(await site.inbox.next(member.email, PACKAGE));
  const [made] = (await desk.props<PageProps<'admin/people/person'>>(member.path)).packages;
  if (!made) throw new Error('No package was made');
  return { ...member, cards, made };
}

it('a resent package stamps each card that cannot be spent, and none of those can be given away', async () => {
  const closing = await partnerWith('D Closing', { valueCents: 800 });
  const { email, cards, made } = await holder('2031-03-10', [
    await partnerWith('A Spent', { valueCents: 100 }),
    await partnerWith('B Present', { valueCents: 200 }),
    await partnerWith('C Seasonal', { valueCents: 400, expiresOn: '2031-04-30' }),
    closing,
    await partnerWith('E Good', { valueCents: 1600 }),
  ]);
  const [used, given, expired, closed, good] = cards;
  await site.post('/cards/card/used', { ...used }).expect(200);
  await site.post('/cards/card/gift', { ...given }).expect(200);
  await desk.post(`${closing.path}/closure`).expect(200);
  clock.moveTo('2031-05-01T20:00Z');

  for (const card of [expired, closed]) {
    await site.post('/cards/card/gift', { ...card }).expect(200);
    const { text } = await site
      .client()
      .get(card?.path ?? '')
      .expect(200);
    expect(text).not.toMatch(/Give to a friend|\/cards\/gift\?/);
  }
  expect(await site.sql('SELECT FROM cards WHERE given_at IS NOT NULL')).toHaveLength(1);

  const resend = () => desk.post(`/admin/packages/${made.id}/resend`).expect(200);
  await resend();
  const mail = await site.inbox.next(email, PACKAGE);
  expect(mail.subject).toBe('Your March gift cards are here: $16 to spend');
  expect(mail.text).toMatch(
    /\$16 to spend[^]*E Good[^]*Used\s+A Spent[^]*Given away\s+B Present[^]*Expired\s+C Seasonal[^]*Closed\s+D Closing/i,
  );

  await site.post('/cards/card/used', { ...good }).expect(200);
  await site.sql(`UPDATE outbox SET created_at = created_at - interval '2 minutes'`);
  await resend();
  expect((await site.inbox.next(email, PACKAGE)).subject).toMatch(/nothing left to spend$/);
});

it('a replacement that is worth less waits for the operator’s yes, for one card or for many', async () => {
  const dear = await partnerWith('Dear', { valueCents: 2500 }, 3);
  const cheap = await partnerWith('Cheap', { valueCents: 1000 }, 3);
  const one = await holder('2031-06-10', [dear]);
  for (const day of ['2031-06-11', '2031-06-12']) await holder(day, [dear]);

  const ofCard = `/admin/cards/${one.made.cards[0]?.id ?? ''}/replacement`;
  const soon = await partnerWith('Soon Over', { valueCents: 2500, expiresOn: '2031-07-11' });
  expect((await desk.post(ofCard, { partner: soon.id }).expect(409)).text).toContain('no card to send');
  const asked = await desk.post(ofCard, { partner: cheap.id }).expect(409);
  expect(asked.text).toContain('The new card is worth $10, and the old one $25.');
  await desk.post(ofCard, { partner: cheap.id, worthLess: 'yes' }).expect(200);
  const mail = await site.inbox.next(one.email, /^A new card/);
  expect(codesIn(mail)).toEqual([cheap.codes[0]]);
  expect(mail.html).toContain('It is worth $10, where the old one was worth $25.');

  await desk.post(`${dear.path}/closure`).expect(200);
  const ofPartner = `${dear.path}/replacement`;
  expect((await desk.post(ofPartner, { partner: cheap.id }).expect(409)).text).toContain(
    '2 new cards are worth less than the old: $20 in all, in place of $50.',
  );
  expect((await desk.post(ofPartner, { partner: cheap.id, worthLess: true }).expect(200)).text).toContain(
    'Replaced 2 cards',
  );
});
