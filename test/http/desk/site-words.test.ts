import { afterEach, describe, expect, it } from '@jest/globals';
import sharp from 'sharp';
import { DataSource } from 'typeorm';
import { CurrentOffer } from '../../../src/offer/current-offer.service.js';
import { Switchboard } from '../../../src/offer/switchboard.service.js';
import { useDesk } from '../../support/desk.js';
import { eventually } from '../../support/eventually.js';
import { newEmail } from '../../support/samples.js';
import { useSite } from '../../support/site.js';

const site = useSite({ LEGAL_UPDATED_ON: '2020-02-02' });
const desk = useDesk(site);

const PAGES = ['/', '/faq', '/partners', '/privacy-policy', '/terms-of-service', '/auth'];
const MARKUP = '</script><img src=x onerror=alert(1)>';

afterEach(async () => {
  await site.sql('DELETE FROM site_edits; DELETE FROM switches; DELETE FROM legal_wordings');
  await site.app.get(CurrentOffer).refresh();
});

const htmlAt = async (path: string) => (await site.client().get(path).expect(200)).text;
/** What the page shows, without its data for the browser. */
const shownAt = async (path: string) => (await htmlAt(path)).replace(/<script.*?<\/script>/gs, '');
const fileAt = async (path: string) => (await site.client().get(path).buffer().expect(200)).body as Buffer;
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found = '']) => found);
const stored = () => site.sql('SELECT part, slug, texts FROM site_edits');
const seenAt = async (path: string) => (await desk.props<{ seen: string }>(path)).seen;
const slugsOf = async (part: string) =>
  (await desk.props<{ rows: { slug: string }[] }>(`/admin/site/${part}`)).rows.map(({ slug }) => slug);
const errorsOf = async (path: string, body: object) =>
  ((await desk.post(path, body).expect(422)).body as { errors: Record<string, string> }).errors;
const plain = (width: number, height: number, background: string) =>
  sharp({ create: { width, height, channels: 4, background } })
    .png()
    .toBuffer();
const pixel = async (file: Buffer, left: number, top: number) => [
  ...(await sharp(file).extract({ left, top, width: 1, height: 1 }).raw().toBuffer()),
];
const isBlue = ([red = 0, green = 0, blue = 0]: number[]) => blue > 220 && red + green < 60;

it('a new club stores nothing, shows no placeholder, and keeps the keys that edits are stored under', async () => {
  for (const path of PAGES) expect(await shownAt(path)).not.toMatch(/\{\{\w/);
  expect(await stored()).toEqual([]);
  // An edit is lost if its key changes.
  const released = {
    home: 'top how-it-works sample-card benefits places plans call-to-action join search',
    slides: 'old-town food-carts restaurant-scene cafe-culture cart-and-table',
    faq: `how-it-works where-cards-come-from the-catch expiry unusable-card hiring why-partner multiple-accounts
      card-selection same-cards suggest places gifts`,
    'privacy-policy': `summary when-you-only-visit one-record-of-you when-you-join-the-waitlist
      when-you-signed-up-somewhere-else when-you-become-a-member when-you-apply-as-a-partner
      when-your-business-is-a-partner when-we-send-you-gift-cards when-you-create-an-account the-email-we-send
      keeping-the-site-safe cookies-and-browser-storage who-else-sees-it your-choices changes-to-this-policy
      when-you-give-or-get-a-gift`,
    'terms-of-service': `summary who-can-join the-waitlist-and-accounts plans-and-renewal canceling-and-pausing
      gift-cards partner-businesses using-this-site limits-of-our-responsibility changes-to-these-terms governing-law
      your-invitation giving-a-membership`,
  };
  for (const [part, slugs] of Object.entries(released)) {
    expect(await slugsOf(part)).toEqual(expect.arrayContaining(slugs.split(/\s+/)));
  }
});

it('a new price moves the date of the terms, which list it, and not that of the privacy policy', async () => {
  const pinned = 'Last Updated: February 2, 2020';
  expect(await shownAt('/terms-of-service')).toContain(pinned);
  await desk.post('/admin/plans/monthly', { price: '26' }).expect(200);
  expect(await shownAt('/terms-of-service')).not.toContain(pinned);
  expect(await shownAt('/privacy-policy')).toContain(pinned);
  await desk.post('/admin/plans/monthly', { price: '25' }).expect(200);
});

it('a passage that needs a switch shows only while that is on, among edited and reordered ones', async () => {
  const turn = async (isOn: boolean) => {
    const changed = await site.app.get(Switchboard).set(site.app.get(DataSource).manager, 'gifts', isOn);
    await site.app.get(CurrentOffer).refresh();
    return changed;
  };
  const passages = {
    '/faq': 'Can I give it away?',
    '/terms-of-service': 'Giving a membership',
    '/privacy-policy': 'When you give or get a gift',
  };
  await desk.post('/admin/site/faq/gifts', { question: 'Can I give it away?' }).expect(200);
  await desk.post('/admin/site/faq/hiring/earlier').expect(200);
  expect(await turn(false)).toBe(false);
  for (const [path, title] of Object.entries(passages)) expect(await htmlAt(path)).not.toContain(title);
  expect(await shownAt('/privacy-policy')).toContain('February 2, 2020');

  expect([await turn(true), await turn(true)]).toEqual([true, false]);
  for (const [path, title] of Object.entries(passages)) expect(await shownAt(path)).toContain(title);
  expect(await shownAt('/faq')).toMatch(/Are you hiring.*What if I get a card/s);
  expect(await shownAt('/privacy-policy')).not.toContain('February 2, 2020');

  expect(await turn(false)).toBe(true);
  for (const [path, title] of Object.entries(passages)) expect(await htmlAt(path)).not.toContain(title);
});

it('every original can be saved as its form shows it, and that changes nothing', async () => {
  for (const part of ['home', 'slides', 'faq', 'privacy-policy', 'terms-of-service']) {
    for (const slug of await slugsOf(part)) {
      const path = `/admin/site/${part}/${slug}`;
      const { texts } = (await desk.props<{ passage: { texts: Record<string, string> } }>(path)).passage;
      const typed = Object.entries(texts).map(([name, text]) => [name, text.replaceAll('\n', '\r\n')]);
      const body: unknown = (await desk.postForm(path, new URLSearchParams(typed))).body;
      expect([path, body]).toMatchObject([path, { toast: { title: 'Nothing changed' } }]);
    }
  }
});

describe('a new name', () => {
  it('reaches every page, every kind of mail, the sender, the link preview and the mailed logo', async () => {
    const [logo, preview] = [await fileAt('/logo.png'), await fileAt('/link-preview.png')];
    for (const path of PAGES) await htmlAt(path);
    await desk.post('/admin/club', { name: 'Fork Club 🍜' }).expect(200);
    expect(await stored()).toEqual([{ part: 'club', slug: 'name', texts: { name: 'Fork Club 🍜' } }]);

    for (const path of PAGES) {
      const html = await htmlAt(path);
      expect(html).toMatch(/<title>[^<]*Fork Club/);
      expect(html).not.toMatch(/Cart (&amp;|&) Table/);
    }
    expect(await shownAt('/faq')).toContain('How does Fork Club 🍜 work?');
    const [drawn = ''] = all(await htmlAt('/'), /og:image" content="[^"]*(\/link-preview\.png\?v=\w+)"/g);
    expect((await fileAt(drawn)).equals(preview)).toBe(false);

    const email = newEmail();
    await site.post('/logo-email', { email }).expect(200);
    const mail = await site.inbox.next(email);
    expect(mail).toMatchObject({
      subject: 'The Fork Club 🍜 logo',
      from: { value: [{ name: 'Fork Club 🍜' }] },
    });
    expect(mail.attachments[0]?.content.equals(logo)).toBe(false);
    expect(mail.attachments[0]?.content.equals(await fileAt('/logo.png'))).toBe(true);

    const kinds = Object.keys((await desk.props<{ kinds: object }>('/admin/mail/templates')).kinds);
    expect(kinds.length).toBeGreaterThan(20);
    // A decision's sample is a letter as an operator wrote it.
    for (const kind of kinds.filter((one) => !/approved|declined/.test(one))) {
      const { text } = await desk.get(`/admin/mail/templates/preview?kind=${kind}`).expect(200);
      expect([kind, text.includes('Fork Club'), text.includes('Cart &amp; Table')]).toEqual([
        kind,
        true,
        false,
      ]);
    }

    await desk.post('/admin/site/club/name/original').expect(200);
    expect(await htmlAt('/')).toContain('<title>Cart &amp; Table: ');
    expect((await fileAt('/logo.png')).equals(logo)).toBe(true);
  });

  it('is followed when another process saved it', async () => {
    await htmlAt('/');
    await site.sql(
      `INSERT INTO site_edits (part, slug, texts) VALUES ('club', 'name', '{"name": "Elsewhere"}')`,
    );
    await eventually(async () => expect(await htmlAt('/')).toContain('<title>Elsewhere: '));
  });
});

describe('an edit', () => {
  it('stores only the fields that differ, and forgets one that is typed back', async () => {
    const path = '/admin/site/home/top';
    await desk
      .post(path, {
        'headline-1': 'Come hungry.',
        'headline-2': '',
        note: 'The waitlist is free. Nothing is charged today.',
      })
      .expect(200);
    expect(await stored()).toMatchObject([{ texts: { 'headline-1': 'Come hungry.', 'headline-2': '' } }]);
    expect(await shownAt('/')).toContain('<h1><span>Come hungry. </span></h1>');
    await desk.post(path, { 'headline-1': 'Eat your way' }).expect(200);
    expect(await stored()).toEqual([{ part: 'home', slug: 'top', texts: { 'headline-2': '' } }]);
  });

  it('keeps quoting the plans, and moves the date of a legal page', async () => {
    const answer = 'From {{ Lowest Price }}, or {{price of monthly}} by the month.';
    await desk.post('/admin/site/faq/expiry', { answer }).expect(200);
    const body = 'We charge:\n{{plan list}}\n• Nothing else';
    await desk.post('/admin/site/terms-of-service/plans-and-renewal', { body }).expect(200);
    expect(await shownAt('/faq')).toContain('From $15, or $25 by the month.');

    await desk.post('/admin/plans/monthly', { price: '12.50' }).expect(200);
    expect(await shownAt('/faq')).toContain('From $12.50, or $12.50 by the month.');
    const terms = await shownAt('/terms-of-service');
    expect(terms).toMatch(
      /<p>We charge:<\/p><ul><li>Monthly Discovery: \$12.50 every month<.*<li>Nothing else<\/li><\/ul>/,
    );
    expect(await shownAt('/privacy-policy')).toContain('Last Updated: February 2, 2020');
    await desk.post('/admin/site/privacy-policy/your-choices', { body: 'Write to us.' }).expect(200);
    expect(await shownAt('/privacy-policy')).not.toContain('February 2, 2020');
    await desk.post('/admin/plans/monthly', { price: '25' }).expect(200);
  });

  it('stays text', async () => {
    await desk.post('/admin/club', { name: MARKUP, tagline: MARKUP }).expect(200);
    await desk.post('/admin/faq', { question: MARKUP, answer: `${MARKUP} $& $1` }).expect(200);
    await desk.post('/admin/site/privacy-policy/your-choices', { title: MARKUP, body: MARKUP }).expect(200);
    for (const path of PAGES) expect(await htmlAt(path)).not.toContain('<img src=x');
    expect(await shownAt('/faq')).toContain('&lt;img src=x onerror=alert(1)&gt; $&amp; $1</p>');
  });

  it.each([
    ['/admin/club', { name: ' ' }, { name: 'Name is required' }],
    ['/admin/club', { name: ['a', 'b'] }, { name: 'Name must be text' }],
    ['/admin/club', { tagline: 'x'.repeat(141) }, { tagline: 'Tagline must be 140 characters or fewer' }],
    ['/admin/club', { tagline: 'From {{lowest price}}' }, { tagline: /no \{\{placeholders/ }],
    ['/admin/faq', { question: 'Why?' }, { answer: 'Answer is required' }],
    ['/admin/faq', { question: 'Are you hiring?', answer: 'No' }, { question: /already has/ }],
    [
      '/admin/faq',
      { question: 'Why?', answer: '{{lowest prize}}' },
      { answer: /“\{\{lowest prize\}\}” is not/ },
    ],
    ['/admin/faq', { question: 'Why?', answer: '{lowest price}' }, { answer: /both pairs of braces/ }],
    ['/admin/faq', { question: 'Why?', answer: '{{plan list}}' }, { answer: /Use \{\{prices\}\}/ }],
    ['/admin/site/slides', { caption: 'Pie', alt: 'A pie' }, { picture: 'Please choose a photo' }],
  ])('to %s is refused with %j', async (path, body, expected) => {
    const errors = await errorsOf(path, body);
    for (const [name, error] of Object.entries(expected)) expect(errors[name]).toMatch(error as RegExp);
    expect(await stored()).toEqual([]);
  });

  it('is previewed without being saved or shown to anyone else', async () => {
    const { text, headers } = await desk
      .post('/admin/club', { name: 'Maybe Club', preview: 'yes' })
      .expect(200);
    expect(text).toMatch(/<title>Maybe Club: .*This is a preview/s);
    expect(headers['cache-control']).toBe('no-store');
    expect(await htmlAt('/')).not.toContain('Maybe Club');
    expect(await stored()).toEqual([]);
  });

  it('from one of two tabs is shown the other’s text before it can replace it', async () => {
    const path = '/admin/site/faq/hiring';
    const seen = await seenAt(path);
    const answers = await Promise.all(['One', 'Two'].map((answer) => desk.post(path, { answer, seen })));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    const winner = answers[0]?.status === 200 ? 'One' : 'Two';
    const refused = answers.find(({ status }) => status === 409)?.body as { seen: string };
    expect(refused).toMatchObject({ saved: { 'Answer, as it is now': winner } });
    await desk.post(`${path}/original`, { seen }).expect(409);
    expect(await shownAt('/faq')).toContain(`<p>${winner}</p>`);
    await desk.post(path, { answer: 'Three', seen: refused.seen }).expect(200);
    expect(await shownAt('/faq')).toContain('<p>Three</p>');
  });
});

it('a question is added, moved, taken off, put back and deleted, each with a line under Activity', async () => {
  const ids = async () => all(await shownAt('/faq'), /id="([^"]+)" class="faq__answer/g).slice(-2);
  const path = '/admin/site/faq/is-there-parking';
  const added = await desk.post('/admin/faq', { question: 'Is there parking?', answer: 'Some.' }).expect(200);
  expect(added.body).toMatchObject({ location: path });
  expect(await ids()).toEqual(['suggest', 'is-there-parking']);
  await desk.post(`${path}/later`).expect(409);
  await desk.post(`${path}/earlier`).expect(200);
  expect(await ids()).toEqual(['is-there-parking', 'suggest']);
  await desk.post('/admin/site/faq/suggest/removal').expect(200);
  expect(await ids()).toEqual(['same-cards', 'is-there-parking']);
  await desk.post('/admin/site/faq/suggest/deletion').expect(409);
  await desk.post('/admin/site/faq/suggest/return').expect(200);
  await desk.post(`${path}/removal`).expect(200);
  await desk.post(`${path}/deletion`).expect(200);
  expect(await ids()).toEqual(['same-cards', 'suggest']);
  await desk.get(path).expect(404);
  expect((await desk.get('/admin/activity')).text).toMatch(
    /Deleted a question.*Took a question.*Put “Can I suggest a place\?” \(FAQ\) back.*Took “Can I.*Moved a question.*Added a question/s,
  );
});

describe('pictures', () => {
  it('a slide’s photo is also in the link preview, loads with Postgres down, and can be taken back', async () => {
    const path = '/admin/site/slides/cart-and-table';
    await desk.upload(path, 'picture', await plain(900, 600, 'blue')).expect(303);
    for (const slug of ['old-town', 'food-carts', 'restaurant-scene', 'cafe-culture']) {
      await desk.post(`/admin/site/slides/${slug}/removal`).expect(200);
    }
    await desk.post(`${path}/removal`).expect(409);

    await site.restart();
    await site.database.whileDown(async () => {
      const files = all(await shownAt('/'), /(\/pictures\/\w+\/\d+\.webp) \d+w/g);
      expect(files).toHaveLength(3);
      expect(await shownAt('/')).not.toContain('St. Johns Bridge');
      for (const file of files) expect(isBlue(await pixel(await fileAt(file), 9, 9))).toBe(true);
      expect(isBlue(await pixel(await fileAt('/link-preview.png'), 800, 300))).toBe(true);
    });

    await eventually(() => desk.post(`${path}/original-picture`).expect(200));
    expect(await shownAt('/')).toMatch(/src="\/assets\/cart-and-table/);
    expect(await site.sql('SELECT path FROM site_pictures')).toEqual([]);
  });

  it('a logo keeps its transparency, and becomes the icon', async () => {
    await desk.upload('/admin/club', 'picture', await plain(300, 100, 'blue')).expect(303);
    const html = await shownAt('/');
    const [logo = ''] = all(html, /class="brand".*?<img src="([^"]+)"/g);
    expect((await pixel(await fileAt(logo), 5, 5))[3]).toBe(0);
    const [icon = ''] = all(html, /href="(\/apple-touch-icon\.png\?v=\w+)"/g);
    expect(isBlue(await pixel(await fileAt(icon), 90, 90))).toBe(true);
  });

  it('an SVG is refused', async () => {
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    const { text } = await desk.upload('/admin/club', 'picture', svg, 'logo.png').expect(422);
    expect(text).toContain('Please choose a JPEG, PNG or WebP picture');
    expect(await stored()).toEqual([]);
  });
});
