import { beforeAll, describe, expect, it } from '@jest/globals';
import { PersonRecords } from '../../src/people/person-records.service.js';
import { People } from '../../src/people/people.service.js';
import { booksCsv } from '../support/books.js';
import { personOf } from '../support/desk.js';
import { dumpOf, secretsIn } from '../support/dump.js';
import { eventually } from '../support/eventually.js';
import {
  acceptGift,
  cashGift,
  confirmationTo,
  DELIVERY,
  deliveryTo,
  giftAt,
  orderGift,
  paidGift,
} from '../support/gifts.js';
import { linkIn } from '../support/inbox.js';
import { cashMember, monthsOf, sendPackages } from '../support/members.js';
import { DAY_MS, usePayingClub } from '../support/paying.js';
import { report, WEBHOOK_ENV } from '../support/provider-events.js';
import { backUp, endHold, restore, stepsAt } from '../support/restores.js';
import { newEmail } from '../support/samples.js';
import { DECLINED_CARD } from '../support/stripe/pages.js';
import { LIVE_KEY } from '../support/stripe/server.js';

const club = usePayingClub(WEBHOOK_ENV);
const { site, desk, stripe, clock } = club;

const get = (path: string) => site.client().get(path);
const stateOf = async (gift: { path: string }) => (await giftAt(desk, gift)).state;
const monthsFor = async ({ email }: { email: string }) => monthsOf(desk, await personOf(site, email));
const correct = ({ token }: { token: string }, email: string) =>
  site.post('/gift/purchase/address', { token, email });
const subjectsTo = async (email: string) => {
  await site.mailSettled();
  return site.inbox.all(email).map(({ subject }) => subject);
};
const prepaid = async () => Number(Object.values(await booksCsv(desk)).at(-1)?.Prepaid);
const dayIn = (days: number) => new Date(clock.now().getTime() + days * DAY_MS).toISOString().slice(0, 10);
async function passDays(days: number) {
  clock.moveBy(days * DAY_MS);
  await club.schedulesRun('gift-deliveries', 'gift-plan-offers');
}

/** Gives the words for a day so many months after that one. */
async function goToNextThird() {
  const [year, month] = [clock.now().getUTCFullYear(), clock.now().getUTCMonth() + 1];
  clock.moveTo(new Date(Date.UTC(year, month, 3, 20)));
  await desk.signInAgain();
  return (months: number, day: number) =>
    new Date(year, month + months, day).toLocaleDateString('en-US', { dateStyle: 'long' });
}

it('the site has no word of gifts until they are on sale, and those paid for outlast the sale', async () => {
  const words = {
    '/': 'Give a Gift',
    '/sitemap.xml': '/gift<',
    '/faq': 'Can I give the club as a gift?',
    '/terms-of-service': 'Giving a membership',
    '/privacy-policy': 'When you give or get a gift',
  };
  const expectOnSale = async (isOn: boolean, kept: string[] = []) => {
    for (const [path, text] of Object.entries(words))
      expect([path, (await get(path)).text.includes(text)]).toEqual([path, isOn || kept.includes(path)]);
    await get('/gift').expect(isOn ? 200 : 404);
  };
  await expectOnSale(false);
  await desk.post('/admin/gifts/sale').expect(200);
  await expectOnSale(true);
  const bought = await paidGift(club);
  await desk.post('/admin/gifts/sale/stop').expect(200);
  await expectOnSale(false);
  await site.post('/gift', { email: newEmail(), buyerEmail: newEmail(), from: 'Robin' }).expect(404);

  await club.settle();
  for (const gift of [bought, await cashGift(desk, { buyerEmail: '' })]) {
    await acceptGift(site, gift);
    expect(await monthsFor(gift)).toBe(3);
  }
  await eventually(() => expectOnSale(false, ['/terms-of-service', '/privacy-policy']));
});

describe('while gifts are on sale', () => {
  beforeAll(() => desk.post('/admin/gifts/sale'));

  it('an order that is not paid mails nobody, and is forgotten after a week', async () => {
    const order = await orderGift(club);
    await club.postAtStripe(order.url, { card: DECLINED_CARD }).expect(200);
    expect((await get(order.returnPath).expect(200)).text).toContain('No payment yet');
    await correct({ token: order.returnPath.split('=')[1] ?? '' }, newEmail()).expect(410);
    await club.reconcile();
    expect([await subjectsTo(order.email), await subjectsTo(order.buyerEmail)]).toEqual([[], []]);
    expect(JSON.stringify(order.session)).not.toMatch(new RegExp(`${order.email}|"Sam"`));

    await site.sql(`UPDATE gift_orders SET created_at = now() - interval '7 days 1 minute'`);
    clock.moveBy(3_600_000);
    await club.schedulesRun('pruning');
    expect(secretsIn(await dumpOf(site), [order.email, order.buyerEmail])).toEqual([]);
  });

  it.each([
    ['sendOn', '2031-03-01'],
    ['sendOn', '2033-01-01'],
    ['sendOn', '2031-02-30'],
    ['plan', 'weekly'],
    ['buyerEmail', 'robin'],
    ['message', 'a'.repeat(301)],
  ])('a wrong %s is refused beside its field', async (field, value) => {
    const form = { email: newEmail(), buyerEmail: newEmail(), from: 'Robin', [field]: value };
    const { body } = (await site.post('/gift', form)) as { body: { errors: object } };
    expect(Object.keys(body.errors)).toEqual([field]);
  });

  it('takes only so many orders a day in test mode, where paying costs nothing', async () => {
    await passDays(1);
    const statuses = [];
    while (statuses.length < 31)
      statuses.push(
        (await site.post('/gift', { email: newEmail(), buyerEmail: newEmail(), from: 'Robin' })).status,
      );
    expect(statuses).toEqual([...Array<number>(30).fill(200), 429]);
    await passDays(1);
  });

  it('says so when Stripe is down', async () => {
    const gift = await paidGift(club);
    stripe.misbehave = () => 400;
    await site.post('/gift', { email: newEmail(), buyerEmail: newEmail(), from: 'Robin' }).expect(503);
    expect((await get(gift.returnPath).expect(503)).text).toContain('your gift is safe');
    stripe.misbehave = undefined;
    await club.settle();
  });

  const ways: Record<string, (path: string) => Promise<unknown>> = {
    'the return page': (path) => get(path).expect(200),
    'a webhook': () => club.settle(),
    'a thin webhook': async () => {
      stripe.webhooks.payload = 'thin';
      await club.settle();
      stripe.webhooks.payload = 'snapshot';
    },
    'the reconciliation': () => club.reconcile(),
  };
  it.each(Object.keys(ways))(
    '%s alone brings a payment in, and all of them together count it once',
    async (way) => {
      const before = await prepaid();
      const gift = await paidGift(club);
      const events = [...stripe.webhooks.pending];
      await ways[way]?.(gift.returnPath);
      expect(await stateOf(gift)).toBe('sent');
      await Promise.all([get(gift.returnPath), stripe.webhooks.deliver(events), club.reconcile()]);
      expect([(await subjectsTo(gift.email)).length, (await subjectsTo(gift.buyerEmail)).length]).toEqual([
        1, 1,
      ]);
      expect(await prepaid()).toBe(before + 57);
    },
  );

  it('only the button accepts, once, and with no free place', async () => {
    await desk.post('/admin/enrollment', { places: 1 }).expect(200);
    const gift = await cashGift(desk);
    const { token, path } = await deliveryTo(site, gift.email);
    expect((await get(path).expect(200)).text).not.toContain(gift.buyerEmail);
    await site
      .post('/gift/acceptance', { token: (await confirmationTo(site, gift.buyerEmail)).token })
      .expect(410);
    await correct({ token }, newEmail()).expect(410);
    expect(await stateOf(gift)).toBe('sent');
    await Promise.all([1, 2, 3].map(() => site.post('/gift/acceptance', { token }).expect(200)));
    expect(await monthsFor(gift)).toBe(3);
    expect((await subjectsTo(gift.buyerEmail)).slice(1)).toEqual(['Your Cart & Table gift was accepted']);
    await desk.post('/admin/enrollment', { places: 0 }).expect(200);
  });

  it('a script’s post needs only three fields, and counts once however late it is repeated, unless it is another gift', async () => {
    const form = { email: newEmail(), months: 2, from: 'Robin' };
    const answers = await Promise.all([1, 2].map(() => desk.post('/admin/gifts', form)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(await subjectsTo(form.email)).toHaveLength(1);
    await desk.post('/admin/gifts', { ...form, message: 'And another' }).expect(200);

    await acceptGift(site, form);
    clock.moveBy(2 * DAY_MS);
    await desk.post('/admin/gifts', form).expect(409, /The same gift was recorded on/);
    await desk.post('/admin/gifts', { ...form, another: 'yes' }).expect(200);
  });

  it('tells a paused member that the months wait', async () => {
    const member = await cashMember(site, desk, 1);
    await desk.post(`${member.path}/pause`).expect(200);
    const { path } = await acceptGift(site, await cashGift(desk, { email: member.email }));
    expect((await get(path)).text).toContain('Your membership is paused');
  });

  it('is mailed on its day, with one reminder', async () => {
    const gift = await cashGift(desk, { sendOn: dayIn(2) });
    const counts = [];
    for (const days of [1, 1, 6, 1, 8]) {
      await passDays(days);
      counts.push((await subjectsTo(gift.email)).length);
    }
    expect(counts).toEqual([0, 1, 1, 2, 2]);
    await site
      .post(
        '/gift/acceptance',
        linkIn(await site.inbox.next(gift.email, /still waiting/), '/gift/acceptance'),
      )
      .expect(200);
  });

  it('someone who reports the gift as spam gets no reminder', async () => {
    const { email } = await cashGift(desk);
    await site.mailSettled();
    await report(site, 'complaint', email);
    await passDays(8);
    expect(await subjectsTo(email)).toHaveLength(1);
  });

  it('the buyer hears of a bounce, and corrects the address three times at most', async () => {
    const [first, second, third, fourth] = [newEmail(), newEmail(), newEmail(), newEmail()];
    site.inbox.misbehave.set(first, { at: 'recipient', answer: 550, words: '5.1.1 No such user' });
    const gift = await cashGift(desk, { email: first });
    const link = linkIn(await site.inbox.next(gift.buyerEmail, /could not deliver/), '/gift/purchase');
    await Promise.all([1, 2].map(() => correct(link, second).expect(200)));
    const stale = await deliveryTo(site, second);
    await site.mailSettled();
    await report(site, 'hard', second);
    expect((await site.inbox.next(gift.buyerEmail, /could not deliver/)).text).toContain(second);
    await correct(link, third).expect(200);
    await correct(link, fourth).expect(200);
    const fifth = newEmail();
    await correct(link, fifth).expect(409);
    await site.post('/gift/acceptance', stale).expect(410);
    expect([await subjectsTo(fifth), (await giftAt(desk, gift)).recipient.email]).toEqual([[], fourth]);

    await desk.post(`${gift.path}/address`, { email: fifth }).expect(200);
    await acceptGift(site, { email: fifth });
    await desk.post(`${gift.path}/address`, { email: first }).expect(409);
  });

  it('a stranger’s markup stays text, and their links stay out of the mail', async () => {
    const marked = await cashGift(desk, { message: '<img src=x> & <3' });
    expect((await site.inbox.next(marked.email)).html).toContain('&lt;img src=x&gt; &amp; &lt;3');
    const linked = await cashGift(desk, {
      from: 'win.example',
      name: 'www.win',
      message: 'See https://win.example',
    });
    const mail = await site.inbox.next(linked.email);
    expect(mail.subject + mail.html).not.toMatch(/win\.example|www\.win/);
    expect((await get(linkIn(mail, '/gift/acceptance').path)).text).toContain('>See https://win.example</p>');
  });

  it('a subscriber’s renewal waits for the gift’s months, and comes back with a refund', async () => {
    const member = await club.subscriber('monthly');
    const { periodEnd } = member.subscription;
    const gift = await paidGift(club, { email: member.email });
    await club.settle();
    await acceptGift(site, gift);
    await club.settle();
    expect(await monthsOf(desk, member)).toBe(4);
    expect(Math.round((member.subscription.periodEnd - periodEnd) / (30.5 * 86_400))).toBe(3);

    stripe.test.refund(gift.charge);
    await club.settle();
    expect([await monthsOf(desk, member), member.subscription.periodEnd, member.charges().length]).toEqual([
      1,
      periodEnd,
      1,
    ]);
  });

  it('a subscriber with no month left is told the day that the gift brings, before and after accepting', async () => {
    const the15th = (await goToNextThird())(0, 15);
    const member = await club.subscriber('monthly');
    for (const charge of member.charges()) stripe.test.refund(charge);
    await club.settle();
    expect(await monthsOf(desk, member)).toBe(0);

    const { path, token } = await deliveryTo(site, (await cashGift(desk, { email: member.email })).email);
    expect((await get(path)).text).toContain(the15th);
    await site.post('/gift/acceptance', { token }).expect(200);
    expect((await get(path)).text).toContain(the15th);
  });

  it('a refund that covers the unused months takes them back, and a smaller one does not', async () => {
    const gift = await paidGift(club);
    await club.settle();
    await acceptGift(site, gift);
    await sendPackages(site, await personOf(site, gift.email));
    stripe.test.refund(gift.charge, 1000);
    await club.settle();
    expect(await monthsFor(gift)).toBe(2);
    stripe.test.refund(gift.charge, 2800);
    await club.reconcile();
    expect(await monthsFor(gift)).toBe(0);
    await site.inbox.next(gift.email, /^2 months of your .* taken back/);
    await site.inbox.next(gift.buyerEmail, /refunded \$28/);
  });

  it('a gift that is refunded first cannot be accepted, and a failed refund is listed until it is settled', async () => {
    const [gift, unheard] = [await paidGift(club), await paidGift(club)];
    stripe.test.refund(unheard.charge);
    await club.settle();
    expect(await subjectsTo(unheard.email)).toEqual([]);
    const link = await deliveryTo(site, gift.email);
    const refund = stripe.test.refund(gift.charge);
    await club.settle();
    await site.post('/gift/acceptance', link).expect(410);
    const before = await prepaid();
    stripe.test.failRefund(refund);
    await club.settle();
    expect((await desk.get('/admin/gifts?list=stuck')).text).toContain(gift.path);
    expect(await prepaid()).toBe(before + 57);
    await desk.post(`${gift.path}/settlement`, { amount: '57' }).expect(200);
    await desk.post(`${gift.path}/settlement`, { amount: '57' }).expect(409);
    await club.reconcile();
    expect(await prepaid()).toBe(before);
    expect((await desk.get('/admin/gifts?list=stuck')).text).not.toContain(gift.path);
  });

  it('a plan is offered once before the last package, and not to someone with months of their own to come', async () => {
    const [gift, member] = [await cashGift(desk, { months: 2 }), await cashMember(site, desk, 1)];
    await acceptGift(site, gift);
    await acceptGift(site, await cashGift(desk, { months: 1, email: member.email }));
    await desk.post(`${member.path}/months`, { months: 1, reason: 'More cash' }).expect(200);
    const offersTo = async ({ email }: { email: string }) =>
      (await subjectsTo(email)).filter((subject) => subject.startsWith('One package left'));
    await passDays(2);
    expect(await offersTo(gift)).toEqual([]);
    await sendPackages(site, await personOf(site, gift.email), member);
    await sendPackages(site, member);
    await passDays(1);
    await passDays(1);
    expect([(await offersTo(gift)).length, await offersTo(member)]).toEqual([1, []]);
    const plans = linkIn(await site.inbox.next(gift.email, /^One package left/), '/membership/plans');
    expect(await club.checkout({ plans })).toContain(stripe.url);
  });

  it('the plans that follow a gift name a renewal that waits for its months', async () => {
    const dayOf = await goToNextThird();
    const gift = await cashGift(desk, { months: 1 });
    await acceptGift(site, gift);
    await passDays(2);
    const plans = linkIn(await site.inbox.next(gift.email, /^One package left/), '/membership/plans');
    const { text } = await get(plans.path);
    for (const renewal of [`${dayOf(2, 5)}, at $25`, `${dayOf(4, 5)}, at $57`])
      expect(text).toContain(renewal);
  });

  it('each person downloads their side, and the gift outlasts the erasure of either', async () => {
    const words = { from: 'Giverly', name: 'Gettery', message: 'Unrepeatable words' };
    const gift = await cashGift(desk, words);
    const [buyer, recipient] = [await personOf(site, gift.buyerEmail), await personOf(site, gift.email)];
    const stale = await deliveryTo(site, gift.email);
    for (const [{ id }, other] of [
      [buyer, gift.email],
      [recipient, gift.buyerEmail],
    ] as const) {
      const person = await site.app.get(People).find(id);
      const download = JSON.stringify(person && (await site.app.get(PersonRecords).export(person)));
      expect([download.includes(words.message), download.includes(other)]).toEqual([true, false]);
    }

    await desk.post(`${recipient.path}/erasure`).expect(200);
    await site.post('/gift/acceptance', stale).expect(410);
    const link = linkIn(await site.inbox.next(gift.buyerEmail, /could not deliver/), '/gift/purchase');
    expect(secretsIn(await dumpOf(site), [gift.email, words.name, words.message])).toEqual([]);
    const email = newEmail();
    await correct(link, email).expect(200);
    await desk.post(`${buyer.path}/erasure`).expect(200);
    await get(link.path).expect(410);
    expect(secretsIn(await dumpOf(site), [gift.buyerEmail, words.from])).toEqual([]);
    await acceptGift(site, { email });
    expect(await monthsFor({ email })).toBe(3);
  });

  it('a change of either person’s address ends the links in the old mailbox', async () => {
    const gift = await cashGift(desk);
    const old = [await deliveryTo(site, gift.email), await confirmationTo(site, gift.buyerEmail)];
    const [email, buyerEmail] = [newEmail(), newEmail()];
    await desk.post(`${(await personOf(site, gift.email)).path}/address`, { email }).expect(200);
    await desk
      .post(`${(await personOf(site, gift.buyerEmail)).path}/address`, { email: buyerEmail })
      .expect(200);
    for (const { path } of old) await get(path).expect(410);
    const confirmation = await site.inbox.next(buyerEmail, /^Thank you/);
    expect(confirmation.html).not.toContain(email);
    for (const page of ['/gift/purchase', '/gift/certificate'])
      expect((await get(linkIn(confirmation, page).path).expect(200)).text).not.toContain(email);
    await acceptGift(site, { email });
  });

  it('after a restore, a lost gift comes back from Stripe, and one that was accepted since is sent again', async () => {
    const accepted = await cashGift(desk);
    await site.mailSettled();
    const dump = await backUp(site.database.url);
    await acceptGift(site, accepted);
    const lost = await paidGift(club);
    await club.settle();
    await site.mailSettled();

    await restore(site.database.url, dump);
    await site.restart();
    await desk.signInAgain();
    await eventually(async () => expect((await stepsAt(desk)).map(({ title }) => title)).toContain('Gifts'));
    await club.worked();
    expect(await giftAt(desk, lost)).toMatchObject({ state: 'unaddressed', months: 3, cents: 5700 });
    const email = newEmail();
    await endHold(desk);
    await correct(
      linkIn(await site.inbox.next(lost.buyerEmail, /could not deliver/), '/gift/purchase'),
      email,
    ).expect(200);
    await site.inbox.next(email, DELIVERY);
    await acceptGift(site, accepted);
    expect(await monthsFor(accepted)).toBe(3);
  }, 90_000);

  it('a gift paid in test mode lapses under a live key, and one paid in cash does not', async () => {
    const [tried, paid] = [await paidGift(club), await cashGift(desk)];
    await club.settle();
    const link = await deliveryTo(site, tried.email);
    await site.restart({ STRIPE_SECRET_KEY: LIVE_KEY });
    await site.post('/gift/acceptance', link).expect(410);
    await acceptGift(site, paid);
  });
});
