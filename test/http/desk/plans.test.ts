import { beforeEach, describe, expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { Settings } from '../../../src/config/settings.js';
import { createContext } from '../../../src/create-app.js';
import { adoptPlans } from '../../../src/offer/adopt-plans.js';
import { CurrentOffer } from '../../../src/offer/current-offer.service.js';
import { firstOffer } from '../../../src/offer/first-offer.js';
import type { OfferedPlans, Plan } from '../../../src/club/plans.js';
import { eventually } from '../../support/eventually.js';
import { bring, theLine } from '../../support/imports.js';
import { usePayingClub } from '../../support/paying.js';
import { newEmail } from '../../support/samples.js';
import { askToJoin, joinWaitlist } from '../../support/waitlist.js';

const club = usePayingClub();
const { site, desk } = club;

/** What a start does, when `src/club` has these plans. */
async function startWith(plans: readonly Plan[]) {
  await site.app.get(DataSource).transaction((transaction) => adoptPlans(transaction, plans as OfferedPlans));
  await site.app.get(CurrentOffer).refresh();
}
const edited = (id: string, changes: Partial<Plan>) =>
  firstOffer.plans.map((plan) => (plan.id === id ? { ...plan, ...changes } : plan));

beforeEach(async () => {
  await site.sql('TRUNCATE plans CASCADE');
  await startWith(firstOffer.plans);
});

const htmlAt = async (path: string) => (await site.client().get(path).expect(200)).text;
const wordsAt = async (path: string) =>
  (await htmlAt(path)).replace(/<(script|style).*?<\/\1>|<!-- -->/gs, '').replace(/(<[^>]*>|\s)+/g, ' ');
const tickets = async () =>
  [...(await htmlAt('/')).matchAll(/<h3>([^<]*)<\/h3><p class="plan__price"><b>(.*?)</g)].map(
    ([, name, price]) => `${name} ${price}`,
  );
const add = async (name: string, months: number, price: string | number) =>
  ((await desk.post('/admin/plans', { name, months, price }).expect(200)).body as { location: string })
    .location;
const retire = (id: string) => desk.post(`/admin/plans/${id}/retirement`);

describe('at the desk', () => {
  it('a new plan is on the site, the waitlist, the invitation and Checkout at once', async () => {
    await htmlAt('/');
    expect(await add('Année & Co', 12, '$150')).toBe('/admin/plans/annee-co');

    const home = await wordsAt('/');
    expect(home).toContain('$12.50 per month $150.00 every 12 months 3 gift cards a month, $432 total value');
    for (const words of ['Save 50% versus monthly', 'Save Up to 65%', 'from $12.50 a month', '−$23.50'])
      expect(home).toContain(words);
    expect(await wordsAt('/faq')).toContain('and $12.50 a month on Année &amp; Co.');
    expect(await wordsAt('/terms-of-service')).toContain('Année &amp; Co: $150.00 every 12 months');
    expect((await askToJoin(site, { plan: 'annee-co' })).mail.text).toContain('the Année & Co plan');

    const member = await club.subscriber('annee-co');
    expect(site.inbox.all(member.email).find(({ subject }) => subject.includes('invited'))?.text).toContain(
      'from $12.50 a month',
    );
    expect(await wordsAt(member.page.path)).toMatch(/Année &amp; Co.*\$150 every 12 months/);
  });

  it('a post changes only what it names, and a price is a new row that cannot be changed', async () => {
    await desk.post('/admin/plans/monthly', { price: 26.1 }).expect(200);
    await desk.post('/admin/plans/monthly', { name: 'Taster' }).expect(200);
    expect(await wordsAt('/')).toMatch(/Taster \$26\.10 per month.*chocolate maker.*Save 27% versus/);
    await desk.post('/admin/plans/monthly', { note: '' }).expect(200);
    expect(await wordsAt('/')).not.toContain('chocolate maker');
    await desk.post('/admin/plans/monthly', { name: 'Taster', price: '26.10' }).expect(409);

    expect(await site.sql(`SELECT cents FROM plan_prices WHERE plan_id = 'monthly' ORDER BY id`)).toEqual([
      { cents: 2500 },
      { cents: 2610 },
    ]);
    await expect(site.sql('UPDATE plan_prices SET cents = 1')).rejects.toThrow('never changes');
    await expect(site.sql('DELETE FROM plan_prices')).rejects.toThrow('never changes');
  });

  it.each([
    ['price', '19.999'],
    ['price', '0'],
    ['price', '-20'],
    ['price', ''],
    ['months', '1.5'],
    ['months', '13'],
    ['months', ''],
    ['name', '<>'],
    ['name', 'monthly discovery'],
  ])('refuses the %s “%s”', async (field, value) => {
    const form = { name: 'Yearly', months: '12', price: '150', [field]: value };
    const { body } = (await desk.post('/admin/plans', form).expect(422)) as { body: { errors: object } };
    expect(Object.keys(body.errors)).toEqual([field]);
    if (field !== 'months') await desk.post('/admin/plans/quarterly', { [field]: value }).expect(422);
  });

  it('an old tab does not undo a newer price unasked', async () => {
    const { seen } = await desk.props<{ seen: string }>('/admin/plans/monthly');
    await desk.post('/admin/plans/monthly', { price: '27' }).expect(200);
    await desk.post('/admin/plans/monthly', { name: 'Taster', price: '25', seen }).expect(409);
    expect(await tickets()).toContain('Monthly Discovery $27.00');
  });

  it('one to five stay on offer, also when the posts come together', async () => {
    const statuses = async (posts: Promise<{ status: number }>[]) =>
      (await Promise.all(posts)).map(({ status }) => status).sort();
    const three = ['A', 'B', 'C'].map((name) => desk.post('/admin/plans', { name, months: 2, price: 40 }));
    expect(await statuses(three)).toEqual([200, 200, 409]);
    const ids = site.app.get(CurrentOffer).now.plans.map(({ id }) => id);
    expect(await statuses(ids.map(retire))).toEqual([200, 200, 200, 200, 409]);
    expect(await tickets()).toHaveLength(1);
    expect(await wordsAt('/')).not.toMatch(/Most popular|The longer|Every plan|Pick a plan/);
  });

  it('another process follows, and the pages stay while Postgres is down', async () => {
    const other = await createContext(new Settings({ ...site.environment, LOG_LEVEL: 'error' }));
    try {
      await add('Yearly', 12, 150);
      const offer = await other.get(CurrentOffer).since(new Date());
      expect(offer.plans.at(-1)).toMatchObject({ name: 'Yearly', cents: 15_000 });
    } finally {
      await other.close();
    }
    await htmlAt('/');
    await site.sql(`UPDATE plans SET name = 'From elsewhere' WHERE id = 'yearly'`);
    await eventually(async () => expect(await tickets()).toContain('From elsewhere $12.50'));
    await site.database.whileDown(async () => {
      await site.app.get(CurrentOffer).refresh();
      expect(await wordsAt('/terms-of-service')).toContain('From elsewhere: $150.00');
    });
  });
});

describe('the sentences stay true', () => {
  it('when a longer plan is no cheaper', async () => {
    expect(await wordsAt('/')).toMatch(/for longer and pay less.*The longer your plan/);
    await desk.post('/admin/plans/semi-annual', { price: 156 }).expect(200);
    const home = await wordsAt('/');
    expect(home).not.toMatch(/for longer and pay less|The longer your plan|lowest price|Save -|Save 0/);
    expect(home.match(/Save \d+% versus/g)).toEqual(['Save 24% versus']);
    expect(home).toMatch(/from \$19 a month.*One month of Quarterly Discovery.*Save Up to 47%/);
  });

  it('with no monthly plan', async () => {
    await retire('monthly').expect(200);
    expect(await wordsAt('/')).not.toMatch(/versus monthly|month to month|Monthly Discovery/);
    expect(await htmlAt('/faq')).not.toContain('Monthly Discovery');
  });

  it('when no plan costs less than its cards', async () => {
    for (const id of ['quarterly', 'semi-annual']) await retire(id).expect(200);
    await desk.post('/admin/plans/monthly', { price: 40 }).expect(200);
    expect(await wordsAt('/')).toContain('Club dues $4.00 Shipping Free You pay $40.00');
    expect((await wordsAt('/')) + (await wordsAt('/faq'))).not.toMatch(/\d%|savings|pay less|and save/i);
  });
});

describe('a retired plan', () => {
  it('still serves an old tab, waiting mail and a saved entry, but is sold to nobody', async () => {
    const [joined, invited] = [await joinWaitlist(site), await club.invited({ plan: 'quarterly' })];
    await retire('quarterly').expect(200);

    expect((await askToJoin(site, { plan: 'quarterly' })).mail.text).toContain('Quarterly Discovery');
    expect(await htmlAt(joined.entry.path)).toContain('selected="">Quarterly Discovery, no longer offered');
    await site
      .post('/waitlist/entry', { token: joined.entry.token, name: 'Sam', plan: 'quarterly' })
      .expect(200);
    expect((await desk.get('/admin/waitlist?plan=quarterly').expect(200)).text).toContain(joined.email);
    expect((await askToJoin(site, { plan: undefined })).mail.text).toContain('Monthly Discovery');

    expect(await wordsAt(invited.plans.path)).not.toContain('Quarterly');
    expect(await club.checkout(invited, 'quarterly')).toMatch(/^\/membership\/plans/);
    await desk.post('/admin/plans/quarterly/return').expect(200);
    expect(await club.checkout(invited, 'quarterly')).toContain(club.stripe.url);
  });

  it('is read in a list, as a new one is, and other rows get one that is on offer', async () => {
    await add('Monthly Discovery Plus', 12, 150);
    await retire('quarterly').expect(200);
    const cells = ['Monthly Discovery Plus', 'Annual', 'quarterly', 'Monthly', 'Gold'];
    const emails = cells.map(() => newEmail());
    await bring(desk, `Email,Plan\n${cells.map((cell, at) => `${emails[at]},${cell}`).join('\n')}\n`);
    const line = await theLine(site);
    expect(emails.map((address) => line.find(({ email }) => email === address)?.plan)).toEqual([
      'monthly-discovery-plus',
      'monthly-discovery-plus',
      'quarterly',
      'monthly',
      'monthly',
    ]);
  });
});

describe('an edit in src/club', () => {
  it('applies to whatever the desk has not changed, and its old price is kept', async () => {
    await desk.post('/admin/plans/monthly', { name: 'Taster', price: '25.00' }).expect(200);
    await startWith(edited('monthly', { name: 'Month by Month', cents: 2600 }));
    expect(await tickets()).toContain('Taster $26.00');

    await desk.post('/admin/plans/quarterly', { price: 60 }).expect(200);
    await startWith(edited('quarterly', { name: 'Season', cents: 6300 }));
    expect(await tickets()).toEqual(['Taster $25.00', 'Season $20.00', 'Semi-Annual Discovery $15.00']);
    expect(await site.sql(`SELECT cents FROM plan_prices WHERE plan_id = 'monthly' ORDER BY id`)).toEqual(
      [2500, 2600, 2500].map((cents) => ({ cents })),
    );
  });

  it('adds and retires plans, and leaves the desk’s order and retirements alone', async () => {
    await desk.post('/admin/plans/semi-annual/move?to=1').expect(200);
    await retire('monthly').expect(200);
    const yearly = { id: 'yearly', name: 'Yearly', months: 12, cents: 14_400, note: '', isPopular: false };
    await startWith([yearly, ...firstOffer.plans.filter(({ id }) => id !== 'quarterly')]);
    expect(await tickets()).toEqual(['Semi-Annual Discovery $15.00', 'Yearly $12.00']);
    expect((await desk.get('/admin/plans/quarterly').expect(200)).text).toContain('$57.00 every 3 months');
  });
});
