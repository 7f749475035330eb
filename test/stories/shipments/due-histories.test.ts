// DUE_SEEDS=40 npm test -- due-histories plays more seeds, and -t 'seed 7$' one of them again.
import { expect, it } from '@jest/globals';
import { Random } from '../../../bench/drill/random.js';
import { personOf } from '../../support/desk.js';
import { acceptGift, cashGift } from '../../support/gifts.js';
import { DAY_MS } from '../../support/paying.js';
import { addMember, monthsLeft, packingEnds, pick, stockedPartners } from '../../support/shipments.js';
import { useShippingClub } from '../../support/shipping-club.js';
import { paymentsOf } from '../../support/stripe/audit.js';
import { ModelMember, monthAfter, onTheWall } from './due-model.js';

const club = useShippingClub();
const { site, desk, stripe, clock } = club;

type Subscriber = Awaited<ReturnType<typeof club.subscriber>>;

interface Member {
  person: { id: string; email: string; path: string };
  subscriber?: Subscriber;
  model: ModelMember;
  invoices: Set<string>;
  /** They have skipped a month, or accepted a gift. */
  renewalWaits?: boolean;
  /** The desk's page of their last gift, until it is taken back. */
  gift?: string;
  /** What their page first said of their next package, since they or an operator last changed anything. */
  told?: { day?: string; lateMonth?: string };
}

const inWords = (time: string, options: Intl.DateTimeFormatOptions) =>
  new Date(time.slice(0, 10)).toLocaleDateString('en-US', { timeZone: 'UTC', ...options });
const nameOf = (month: string) => inWords(month, { month: 'long' });
const now = () => onTheWall(clock.now());

/** The happenings that took place, in any seed. */
const played = new Set<string>();

/** One seed's club, beside what the model says of it. */
class History {
  readonly diary: string[] = [];
  private readonly members: Member[] = [];
  private readonly approved = new Set<string>();
  /** The months whose shipment has left. */
  private readonly left = new Set<string>();
  private isWorkerDown = false;

  constructor(private readonly random: Random) {}

  private get month() {
    return now().slice(0, 7);
  }

  /** Each gives false if it cannot happen now. */
  private readonly happenings: Record<string, (member: Member) => Promise<unknown> | boolean> = {
    'joins with cash': () => this.members.length < 7 && this.joinWithCash(),
    subscribes: () => this.members.length < 7 && !this.isWorkerDown && this.subscribe(),
    'joins by a gift': () => this.members.length < 7 && !this.isWorkerDown && this.joinByGift(),
    'accepts a gift': (member) => !this.isWorkerDown && this.acceptGift(member),
    'loses a gift': (member) =>
      member.gift !== undefined && !member.model.isPaused && !this.isWorkerDown && this.loseGift(member),
    'pays cash': (member) => !member.subscriber && this.changeMonths(member, 1),
    'gets cash back': (member) =>
      !member.subscriber &&
      !member.model.isPaused &&
      member.model.months.length > 0 &&
      this.changeMonths(member, -1),
    'pauses or resumes': (member) =>
      (member.subscriber ? !this.isWorkerDown : member.model.months.length > 0) && this.togglePause(member),
    resumes: (member) => member.model.isPaused && !this.isWorkerDown && this.togglePause(member),
    skips: (member) => this.canChange(member) && this.skip(member),
    'skips again': (member) => this.canChange(member) && this.skip(member),
    'takes a skip back': (member) =>
      member.model.skips.size > 0 && this.canChange(member) && this.takeBack(member),
    'pauses until a day': (member) =>
      this.canChange(member) && !member.model.isPaused && this.pauseUntil(member),
    'is refunded': (member) => {
      const charge = member.subscriber?.charges().at(-1);
      if (!charge || stripe.test.refunded(charge) > 0) return false;
      stripe.test.refund(charge);
      member.model.refund(charge.invoice.id);
      member.told = undefined;
      return true;
    },
    'Send now': () => !this.isWorkerDown && this.random.below(2) === 0 && this.sendNow(),
    'late approval': () => !this.approved.has(this.month) && this.approve(this.month),
  };

  private canChange({ subscriber, model }: Member) {
    return subscriber ? !this.isWorkerDown : model.months.length > 0;
  }

  async begin(months: string[]) {
    const partners = await stockedPartners(site, 30);
    for (const month of months) {
      await pick(desk, `/admin/shipments/${month}`, partners);
      if (this.random.below(4) > 0) await this.approve(month);
    }
    await this.joinWithCash();
    await this.subscribe();
  }

  async passTo(time: string) {
    this.diary.push(time);
    const workerGoesDown = !this.isWorkerDown && this.random.below(7) === 0;
    if (workerGoesDown) await this.setWorkerDown(true);
    const isTheHour = time.endsWith('15T08:00') && !this.isWorkerDown && this.approved.has(time.slice(0, 7));
    if (isTheHour) await this.troubleAtTheHour(time);
    else club.goTo(time);
    if (this.isWorkerDown && !workerGoesDown && this.random.below(2) === 0) await this.setWorkerDown(false);
    await this.catchUp();
  }

  async somethingHappens() {
    for (const [name, happen] of this.random.shuffled(Object.entries(this.happenings))) {
      const [member] = this.random.shuffled(this.members);
      if (!member || (await happen(member)) === false) continue;
      this.diary.push(`  ${name} (${member.person.email})`);
      played.add(name);
      await this.catchUp();
      if (/skip|gift/.test(name) && member.renewalWaits) this.expectNoMonthsToPileUp(member);
      return;
    }
  }

  async end() {
    if (this.isWorkerDown) await this.setWorkerDown(false);
    await this.catchUp();
    for (const member of this.members) if (member.renewalWaits) this.expectNoMonthsToPileUp(member);
  }

  /** No webhook comes before the run, and sometimes Stripe does not answer at first either. */
  private async troubleAtTheHour(time: string) {
    const isStripeDown = this.random.below(2) === 0;
    if (isStripeDown) stripe.misbehave = () => 400;
    club.goTo(time);
    stripe.webhooks.take();
    await club.tick();
    if (isStripeDown) {
      this.diary.push('  Stripe is down');
      await club.stripeFails();
      stripe.misbehave = undefined;
      await club.worked();
    }
    await packingEnds(site);
  }

  /** Lets the club and the model do all that is due, and compares them. */
  private async catchUp() {
    if (this.isWorkerDown) for (const event of stripe.webhooks.take()) await stripe.webhooks.send(event);
    else {
      await club.schedulesRun('pause-ends', 'renewals');
      await club.settle();
    }
    for (const member of this.members) this.readStripesBooks(member);
    if (this.isWorkerDown) return;

    clock.moveBy(5 * 60_000);
    await club.tick();
    await packingEnds(site);
    await site.mailSettled();
    if (this.approved.has(this.month) && now() >= `${this.month}-15 08`) this.left.add(this.month);
    for (const member of this.members) {
      const gotOne = this.approved.has(this.month) && member.model.run();
      expect(club.packagesOf(member.person)).toEqual([...member.model.packages.keys()].map(nameOf));
      expect(await monthsLeft(site, member.person)).toBe(member.model.months.length);
      await this.checkWhatWasTold(member, gotOne);
    }
  }

  /** Their renewal comes no sooner than a month before the first package that it pays for. */
  private expectNoMonthsToPileUp({ subscriber, model }: Member) {
    if (!subscriber || model.isPaused) return;
    const renewal = onTheWall(new Date(subscriber.subscription.periodEnd * 1000));
    const bringsLatePackage =
      renewal.startsWith(this.month) && now() >= `${this.month}-15 08` && !model.packages.has(this.month);
    // An hour's leeway, for a change of the clocks.
    const soonest = `${monthAfter(model.firstUnpaidMonth(), -1)}-15 07`;
    if (!bringsLatePackage) expect([soonest, renewal].sort()).toEqual([soonest, renewal]);
  }

  private readStripesBooks({ subscriber, model, invoices }: Member) {
    for (const { customer, invoiceId, paidAt, months } of paymentsOf(stripe.test)) {
      if (customer !== subscriber?.customer || invoices.has(invoiceId)) continue;
      const isRenewal = invoices.size > 0;
      invoices.add(invoiceId);
      if (months === 0) continue;
      if (isRenewal) model.passTo(onTheWall(paidAt));
      model.pay(invoiceId, months, { isRenewal });
    }
    model.passTo(now());
  }

  private async checkWhatWasTold(member: Member, gotOne: boolean) {
    const { told, model } = member;
    const since = model.packages.get(this.month) ?? '';
    const toldMonth = told?.day ? new Date(`${told.day} UTC`).toISOString().slice(0, 7) : told?.lateMonth;
    // Only a month without an approval, or one that ended in an outage, excuses a package that never came.
    const isVoid = toldMonth !== undefined && toldMonth < this.month;
    if (told && !isVoid && gotOne) {
      expect(told).toEqual(
        told.lateMonth ? { lateMonth: this.month } : { day: inWords(since, { dateStyle: 'long' }) },
      );
    } else if (told?.day && !isVoid && this.approved.has(this.month)) {
      expect(Date.parse(`${told.day} UTC`)).toBeGreaterThanOrEqual(Date.parse(now().slice(0, 10)));
    }
    if (told && !isVoid && !gotOne) return;

    const summary = await club.told(member.person);
    if (summary?.latePackage) expect(this.approved.has(this.month)).toBe(false);
    member.told = summary?.latePackage ? { lateMonth: this.month } : { day: summary?.nextPackage };
  }

  private async joinWithCash() {
    const months = 1 + this.random.below(3);
    const model = new ModelMember(now());
    model.pay('cash', months);
    this.members.push({ person: await addMember(site, months), model, invoices: new Set() });
  }

  private async subscribe() {
    const model = new ModelMember(now());
    const subscriber = await club.subscriber(this.random.below(4) === 0 ? 'quarterly' : 'monthly');
    this.members.push({ person: subscriber, subscriber, model, invoices: new Set() });
  }

  private async joinByGift() {
    const months = 1 + this.random.below(3);
    const { email, path: gift } = await cashGift(desk, { months });
    await acceptGift(site, { email });
    const model = new ModelMember(now());
    model.pay(gift, months);
    this.members.push({
      person: { ...(await personOf(site, email)), email },
      model,
      invoices: new Set(),
      gift,
    });
  }

  private async acceptGift(member: Member) {
    const months = 1 + this.random.below(2);
    const { path: gift } = await cashGift(desk, { email: member.person.email, months });
    await acceptGift(site, member.person);
    member.model.pay(gift, months);
    Object.assign(member, { gift, renewalWaits: true, told: undefined });
  }

  private async loseGift(member: Member) {
    const { gift = '' } = member;
    await desk.post(`${gift}/withdrawal`).expect(200);
    member.model.refund(gift);
    Object.assign(member, { gift: undefined, told: undefined });
  }

  private async changeMonths(member: Member, months: 1 | -1) {
    await desk
      .post(`${member.person.path}/months`, { months, reason: `Entry ${this.diary.length}` })
      .expect(200);
    if (months > 0) member.model.pay('cash', months);
    else member.model.months.shift();
    member.told = undefined;
  }

  private async togglePause(member: Member) {
    await desk.post(`${member.person.path}/${member.model.isPaused ? 'resumption' : 'pause'}`).expect(200);
    member.model.isPaused = !member.model.isPaused;
    member.model.backAt = undefined;
    member.told = undefined;
  }

  private async pauseUntil(member: Member) {
    const until = onTheWall(new Date(clock.now().getTime() + (2 + this.random.below(40)) * DAY_MS)).slice(
      0,
      10,
    );
    this.diary.push(`  until ${until}:`);
    await desk.post(`${member.person.path}/pause`, { until }).expect(200);
    Object.assign(member.model, { isPaused: true, backAt: `${until} 00:00:00` });
    member.told = undefined;
  }

  private async skip(member: Member) {
    const month = monthAfter(this.month, this.left.has(this.month) ? 1 : this.random.below(2));
    this.diary.push(`  ${month}:`);
    await desk
      .post(`${member.person.path}/skip`, { month })
      .expect(member.model.skips.has(month) ? 409 : 200);
    member.model.skips.add(month);
    Object.assign(member, { renewalWaits: true, told: undefined });
  }

  private async takeBack(member: Member) {
    const month = [...member.model.skips].at(-1) ?? '';
    const isTooLate = month < this.month || this.left.has(month);
    await desk.post(`${member.person.path}/unskip`, { month }).expect(isTooLate ? 409 : 200);
    if (!isTooLate) member.model.skips.delete(month);
    member.told = undefined;
  }

  private async approve(month: string) {
    await desk.post(`/admin/shipments/${month}/approval`).expect(200);
    this.approved.add(month);
  }

  private async sendNow() {
    const newcomers = this.random.below(2) === 0 ? 'yes' : 'no';
    const toEveryone = newcomers === 'yes' || now() < `${this.month}-15 08`;
    await desk.post(`/admin/shipments/${this.month}/dispatch`, { newcomers }).expect(200);
    for (const member of this.members.filter(({ model }) => model.run({ toEveryone }))) {
      this.approved.add(this.month);
      this.left.add(this.month);
      member.told = undefined;
    }
  }

  private async setWorkerDown(isDown: boolean) {
    this.diary.push(`  the worker is ${isDown ? 'down' : 'back'}`);
    this.isWorkerDown = isDown;
    // Only the worker can bill a subscriber whose pause ends or whose renewal comes back, so their package may be late.
    for (const member of this.members)
      if (member.subscriber && (member.model.backAt ?? member.renewalWaits)) member.told = undefined;
    await site.restart({}, { worker: !isDown });
  }
}

/** Each month's are a quarter of an hour later than the last's, so that no renewal falls in the middle of one. */
function momentsOf(month: string, index: number, random: Random) {
  const lastDay = new Date(Date.UTC(Number(month.slice(0, 4)), Number(month.slice(5)), 0)).getUTCDate();
  const minute = 10 + 15 * index;
  const around = (...hours: string[]) =>
    hours.flatMap((hour) => (random.below(3) > 0 ? `${month}-${hour}:${minute}` : []));
  return [
    ...around('01T00', '14T22', '15T07'),
    `${month}-15T08:00`,
    ...around('15T08', '20T12', `${lastDay}T23`),
  ];
}

const seeds = Array.from({ length: Number(process.env.DUE_SEEDS ?? 2) }, (_, index) => index + 1);

it.each(seeds)(
  'each member gets the packages that the rules give them, on the day that they were told: seed %i',
  async (seed) => {
    for (const subscription of stripe.test.subscriptions) stripe.test.cancel(subscription);
    await club.settle();
    await site.sql('UPDATE memberships SET paused_at = now(), pause_ends_at = NULL');

    // Clocks go forward before the second month's shipment, or back.
    const year = 2031 + seed;
    const [before, ...months] = (seed % 2 ? ['01', '02', '03', '04'] : ['09', '10', '11', '12']).map(
      (month) => `${year}-${month}`,
    );
    const random = new Random(seed);
    const history = new History(random);
    club.goTo(`${before}-${random.below(2) === 0 ? '15T07:58' : '27T12:00'}`);
    try {
      await history.begin(months);
      for (const time of months.flatMap((month, index) => momentsOf(month, index, random))) {
        await history.passTo(time);
        if (!time.endsWith(':00')) await history.somethingHappens();
      }
      await history.end();
    } catch (error) {
      await site.restart();
      throw new Error(`After this history:\n${history.diary.join('\n')}\n${String(error)}`, { cause: error });
    }
  },
  300_000,
);

it('the seeds between them have played a gift, a skip and a dated pause', () => {
  expect([...played]).toEqual(expect.arrayContaining(['accepts a gift', 'skips', 'pauses until a day']));
});
