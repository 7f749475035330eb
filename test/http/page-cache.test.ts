import { once } from 'node:events';
import { connect } from 'node:net';
import { text as readAll } from 'node:stream/consumers';
import { describe, expect, it } from '@jest/globals';
import { portlandDay } from '../../src/club/calendar.js';
import { PageCache } from '../../src/web/pages/page-cache.service.js';
import { createAccount, signedInClient } from '../support/accounts.js';
import { at } from '../support/clock.js';
import { eventually } from '../support/eventually.js';
import { newEmail } from '../support/samples.js';
import { useSite } from '../support/site.js';

const site = useSite();

const emptyTheCache = () => site.restart({}, { worker: false });

/** Only the app gives a request an id, so an answer without one came from the cache. */
const fromCache = (path: string, encoding = 'identity') =>
  eventually(async () => {
    const response = await site.client().get(path).set('Accept-Encoding', encoding).expect(200);
    expect(response.headers['x-request-id']).toBeUndefined();
    return response;
  });

async function aMember() {
  return { client: await signedInClient(site, await createAccount(site)), sees: 'Sign Out' };
}

async function someoneWithAToast() {
  const [client, email] = [site.client(), newEmail()];
  const entry = { name: 'Test Diner', email, zip: '97214', plan: 'monthly' };
  await client.post('/waitlist').type('form').send(entry).expect(303);
  return { client, sees: email };
}

describe.each([
  ['a signed-in page', aMember],
  ['a page with a toast', someoneWithAToast],
])('%s', (_, someone) => {
  it('never reaches another visitor, even when it is the first to be rendered', async () => {
    const { client, sees } = await someone();
    await emptyTheCache();
    const own = await client.get('/').expect('Cache-Control', 'no-store');
    expect(own.text).toContain(sees);
    expect(own.headers.etag).toBeUndefined();

    for (const { text, headers } of [await site.client().get('/'), await fromCache('/')]) {
      expect(text).not.toContain(sees);
      expect(headers['set-cookie']).toBeUndefined();
    }
  });

  it('is not replaced by the copy that everyone else gets', async () => {
    const { client, sees } = await someone();
    const { headers } = await fromCache('/');
    const own = await client.get('/').set('If-None-Match', String(headers.etag)).expect(200);
    expect(own.text).toContain(sees);
    expect((await fromCache('/')).text).not.toContain(sees);
  });
});

it('each role gets its own home page, and a toast shows only once', async () => {
  const member = await signedInClient(site, await createAccount(site));
  const operator = await signedInClient(site, await createAccount(site, { role: 'operator' }));
  const newcomer = site.client();
  const { email, password } = await createAccount(site);
  await newcomer.post('/auth/sign-in').type('form').send({ email, password }).expect(303);

  expect((await newcomer.get('/')).text).toContain('Welcome back!');
  for (const client of [member, operator, newcomer, operator]) {
    const { text } = await client.get('/');
    expect(text).not.toContain('Welcome back!');
    expect(text.includes('href="/admin"')).toBe(client === operator);
  }
});

describe('a query string', () => {
  it.each(['/', '/share', '/faq', '/auth', '/privacy-policy', '/auth/forgot-password'])(
    'puts nothing into the %s that others get',
    async (path) => {
      await emptyTheCache();
      const plain = await site.client().get(path);
      await emptyTheCache();
      await site
        .client()
        .get(`${path}?plan=monthly&tab=sign-up&email=planted&utm_source=planted`)
        .expect(200);
      expect((await fromCache(path)).text).toBe(plain.text);
    },
  );

  it('adds nothing to the cache, and nor does another spelling of the path', async () => {
    await emptyTheCache();
    await fromCache('/faq');
    for (const path of ['/faq?1', '/faq?2', '/FAQ', '/faq/', '/Faq/?3', '/FAQ', '/faq/']) {
      await site.client().get(path).expect(200);
    }
    await site.client().get('/faq/4').expect(404);
    expect([...site.app.get(PageCache)['pages'].keys()]).toEqual(['/faq']);
  });
});

it('a 304 repeats what a cache needs, and says nothing of a body', async () => {
  const script = /\/assets\/[\w.-]+\.js/.exec((await fromCache('/')).text)?.[0] ?? '';
  for (const path of ['/', script, '/favicon.svg']) {
    const { headers: whole } = await site.client().get(path).expect(200);
    const { headers } = await site.client().get(path).set('If-None-Match', String(whole.etag)).expect(304);
    for (const name of ['etag', 'cache-control', 'vary', 'cross-origin-resource-policy']) {
      expect([path, name, headers[name]]).toEqual([path, name, whole[name]]);
    }
    expect(Object.keys(headers).filter((name) => /^content-(?!security)/.test(name))).toEqual([]);
    await site
      .client()
      .get(path)
      .set('If-None-Match', '"old"')
      .expect(200)
      .expect('ETag', String(whole.etag));
  }
  await site
    .client()
    .get('/assets/gone.js')
    .set('If-None-Match', '"old"')
    .expect(404)
    .expect('Cache-Control', 'no-store');
});

it('a kept page comes in brotli, gzip or plain, as the client asks', async () => {
  const { text } = await fromCache('/');
  for (const [accepted, sent] of [
    ['gzip, deflate, br', 'br'],
    ['gzip', 'gzip'],
    ['br;q=0, gzip', 'gzip'],
    ['gzip;q=0', undefined],
  ]) {
    const response = await fromCache('/', accepted);
    expect(response.headers).toMatchObject({ 'cache-control': 'no-cache', vary: 'Accept-Encoding, Cookie' });
    expect(response.headers['content-encoding']).toBe(sent);
    expect(response.text).toBe(text);
  }
});

describe('requests that arrive together', () => {
  const open = () => connect(Number(new URL(site.url).port), '127.0.0.1');
  const ask = (path: string, ...headers: string[]) =>
    [`GET ${path} HTTP/1.1`, 'Host: club.test', ...headers, '', ''].join('\r\n');

  it('each get their own answer, in order', async () => {
    const [home, faq] = [await fromCache('/'), await fromCache('/faq')];
    const socket = open();
    socket.write(
      ask('/faq') +
        ask('/nowhere') +
        ask('/', `If-None-Match: ${String(home.headers.etag)}`) +
        ask('/', 'Connection: close'),
    );
    const answers = (await readAll(socket)).split('HTTP/1.1 ').slice(1);
    expect(answers.map((answer) => parseInt(answer))).toEqual([200, 404, 304, 200]);
    expect(answers[0]).toContain(faq.text);
    expect(answers[3]).toContain(home.text);
  });

  it('are answered when one visitor has hung up, and another has only stopped sending', async () => {
    const { text } = await fromCache('/');
    const [gone, waiting] = [open(), open()];
    for (const socket of [gone, waiting]) {
      socket.write(ask('/').replace('GET', 'HEAD'));
    }
    await Promise.all([once(gone, 'readable'), once(waiting, 'readable')]); // The server has taken both.
    gone.write(ask('/'));
    gone.resetAndDestroy();
    expect(await readAll(waiting.end(ask('/')))).toContain(text);
  });
});

describe('at Portland’s midnight, and not before,', () => {
  it.each([
    ['the year', '/', '2031-01-01T08:00Z', /©\D*2030/, /©\D*2031/],
    ['a winter date', '/terms-of-service', '2031-01-01T08:00Z', /December 31, 2030/, /January 1, 2031/],
    ['a summer date', '/privacy-policy', '2031-07-05T07:00Z', /July 4, 2031/, /July 5, 2031/],
    ['a day of 23 hours', '/privacy-policy', '2031-03-10T07:00Z', /March 9, 2031/, /March 10, 2031/],
    ['the countdown', '/', '2031-05-15T07:00Z', /2031-05-15T07:00/, /2031-06-15T07:00/],
  ])('%s rolls over on a kept page', async (_, path, instant, before, after) => {
    const midnight = Date.parse(instant);
    await emptyTheCache();
    const kept = await at(midnight - 22 * 3_600_000, () => fromCache(path));
    expect(kept.text).toMatch(before);
    expect((await at(midnight - 1, () => site.client().get(path))).text).toBe(kept.text);

    await at(midnight, async () => {
      const first = await site.client().get(path).set('If-None-Match', String(kept.headers.etag)).expect(200);
      expect(first.text).toMatch(after);
      expect((await fromCache(path)).text).toBe(first.text);
    });
  });

  it('the date rolls over for a member', async () => {
    const { client } = await aMember();
    const today = portlandDay(new Date());
    const midnight = today.endsAt.getTime();
    expect((await at(midnight - 1, () => client.get('/privacy-policy'))).text).toContain(today.date);
    const { text } = await at(midnight, () => client.get('/privacy-policy'));
    expect(text).toContain('Sign Out');
    expect(text).not.toContain(`"${today.date}"`);
  });
});
