import { describe, expect, it, jest } from '@jest/globals';
import sharp from 'sharp';
import { WordedPages } from '../../src/site/worded-pages.js';
import { createAccount, signedInClient } from '../support/accounts.js';
import { at } from '../support/clock.js';
import { invitePhone } from '../support/counter.js';
import { useDesk } from '../support/desk.js';
import { addPartner } from '../support/partners.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';

const site = useSite();
const desk = useDesk(site);
const html = async (path: string) => (await site.client().get(path).expect(200)).text;
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, match]) => match ?? '');

describe('for search and sharing', () => {
  it('robots.txt leads to a sitemap, whose every page describes itself', async () => {
    expect(await html('/robots.txt')).toContain(`Sitemap: ${site.url}/sitemap.xml`);
    const { text } = await site.client().get('/sitemap.xml').expect('Content-Type', /xml/);
    const urls = found(text, /<loc>(.+?)<\/loc>/g);
    expect(urls).toEqual(
      ['/', '/partners', '/faq', '/privacy-policy', '/terms-of-service'].map((path) => site.url + path),
    );

    const pages = await Promise.all(urls.map((url) => html(new URL(url).pathname)));
    const each = (pattern: RegExp) => pages.flatMap((page) => found(page, pattern));
    expect(each(/rel="canonical" href="(.+?)"/g)).toEqual(urls);
    expect(each(/property="og:url" content="(.+?)"/g)).toEqual(urls);
    expect(new Set(each(/<title>(.+?)<\/title>/g)).size).toBe(5);
    expect(new Set(each(/name="description" content="(.+?)"/g)).size).toBe(5);
    expect(each(/(noindex)/g)).toEqual([]);
  });

  it('the public view points to the home page, and side pages are not listed', async () => {
    expect(await html('/share')).toContain(`<link rel="canonical" href="${site.url}/"/>`);
    expect(await html('/customer-portal')).toContain('<meta name="robots" content="noindex"/>');
  });

  it('the FAQ’s structured data holds its answers, with the plans’ own prices', async () => {
    const [json = ''] = found(await html('/faq'), /type="application\/ld\+json">(.+?)<\/script>/g);
    const data = JSON.parse(json) as { mainEntity: { acceptedAnswer: { text: string } }[] };
    expect(data).toMatchObject({ '@type': 'FAQPage', mainEntity: Array(11).fill({ '@type': 'Question' }) });
    expect(data.mainEntity[0]?.acceptedAnswer.text).toContain('$15 a month on Semi-Annual Discovery');
  });
});

it('every link on the home page leads to a page, and to an element of it', async () => {
  const home = await html('/');
  const links = new Set(found(home, /<a [^>]*href="([/#][^"]*)"/g));
  expect(links.size).toBeGreaterThan(10);
  for (const href of links) {
    const { pathname, hash } = new URL(href, site.url);
    expect(await html(pathname)).toContain(`id="${hash.slice(1) || 'main'}"`);
  }
  expect(home).toContain('href="mailto:support@example.com"');
  expect(home).toContain('<span>Blog</span>');
});

it('the home page repeats no id, and asks for only its first slide at once', async () => {
  const home = await html('/');
  const ids = found(home, / id="(.+?)"/g);
  expect(ids).toEqual([...new Set(ids)]);
  const eager = found(home, /(<img [^>]+>)/g).filter((image) => !/loading="lazy"|\/logo-/.test(image));
  expect(eager).toEqual([expect.stringContaining('old-town')]);
});

it.each([
  ['2025-08-01T12:00-07:00', '2025-10-15T07:00:00.000Z', 'August 1, 2025', 2025],
  ['2025-12-14T23:59-08:00', '2025-12-15T08:00:00.000Z', 'December 14, 2025', 2025],
  ['2025-12-31T23:59-08:00', '2026-01-15T08:00:00.000Z', 'December 31, 2025', 2025],
  ['2026-02-15T00:00-08:00', '2026-03-15T07:00:00.000Z', 'February 15, 2026', 2026],
])('at %s the countdown, the legal date and the year are Portland’s', async (now, target, date, year) => {
  // The cookie keeps a page from another time out of the cache.
  const { text } = await at(Date.parse(now), () =>
    site.client().get('/terms-of-service').set('Cookie', 'ct_flash=none'),
  );
  expect(text).toContain(`"countdownTo":"${target}"`);
  expect(text).toContain(`Last Updated: ${date}`);
  expect(text).toContain(`© ${year} `);
});

it('the privacy policy names each cookie that the site sets, and no other', async () => {
  const { email, password } = await createAccount(site);
  const { path, token } = await invitePhone(site, desk, await addPartner(site));
  const opened = await site.client().get(path);
  const answers = await Promise.all([
    site.post('/counter/invitation', { token }),
    site.client().get('/admin'),
    site.post('/auth/sign-up', { email: newEmail(), password }),
    site.post('/auth/sign-in', { email, password }),
  ]);
  const names = (text: string) => new Set(found(text, /(ct_[a-z]+)/g));
  const set = [opened, ...answers].flatMap((answer) => answer.get('Set-Cookie') ?? []).join();
  expect(names(await html('/privacy-policy'))).toEqual(names(set));
});

it('a surprise gives a 500 page that tells nothing of it', async () => {
  const broken = jest.spyOn(site.app.get(WordedPages), 'home').mockImplementationOnce(() => {
    throw new Error('A detail for the log');
  });
  const { text } = await site.client().get('/').set('Cookie', 'ct_flash=none').expect(500);
  broken.mockRestore();
  expect(text).toContain('An unexpected error occurred. Please try again later.');
  expect(text).toContain('Return to Home');
  expect(text).not.toContain('A detail for the log');
});

describe('the logo mail', () => {
  it('goes once for a burst of the same post, with the logo attached as a PNG', async () => {
    const email = newEmail();
    const post = () => site.post('/logo-email', { email: ` ${email.toUpperCase()} ` }).expect(200);
    await Promise.all(Array.from({ length: 20 }, post));
    const { attachments } = await site.inbox.next(email);
    await site.mailSettled();
    expect(site.inbox.all(email)).toHaveLength(1);
    expect(attachments).toMatchObject([{ filename: 'logo.png', contentType: 'image/png' }]);
    expect(await sharp(attachments[0]?.content).metadata()).toMatchObject({ format: 'png', width: 1200 });
  });

  it.each(['', 'mara@example', 'a@example.com, b@example.com', ['a@example.com']])(
    'refuses %j',
    async (email) => {
      const { body } = (await site.post('/logo-email', { email }).expect(422)) as { body: unknown };
      expect(body).toMatchObject({ errors: { email: 'Please enter a valid email address' } });
    },
  );
});

describe('with the owner’s settings', () => {
  const configured = useSite({
    CUSTOMER_PORTAL_URL: 'https://billing.example/portal',
    SOCIAL_URL: 'https://social.example/club',
    BLOG_URL: 'https://blog.example/',
    LEGAL_UPDATED_ON: '2025-09-01',
  });

  it('the links and the legal date follow them', async () => {
    const member = await signedInClient(configured, await createAccount(configured));
    const { text } = await member.get('/privacy-policy');
    expect(text).toContain('href="https://billing.example/portal" target="_blank"');
    expect(text).toContain('href="https://social.example/club"');
    expect(text).toContain('<a href="https://blog.example/">Blog</a>');
    expect(text).toContain('Last Updated: September 1, 2025');
    await member.get('/customer-portal').expect('Location', 'https://billing.example/portal');
  });
});
