import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { DataSource } from 'typeorm';
import { migrations } from '../../migrations/index.js';
import { clientDir } from '../../src/config/package-root.js';
import { FOR_COMPARING_SCHEMAS } from '../../src/database/connection.js';
import { migrate } from '../../src/database/migrate.js';
import { createDatabase } from '../support/database.js';
import { eventually } from '../support/eventually.js';
import { anApplication } from '../support/samples.js';
import { useSite } from '../support/site.js';

const site = useSite();

describe('a cross-site post', () => {
  it.each([
    ['Sec-Fetch-Site', 'cross-site'],
    ['Sec-Fetch-Site', 'same-site'],
    ['Origin', 'https://elsewhere.example'],
    ['Origin', 'null'],
  ])('with %s: %s is refused', async (header, value) => {
    const form = anApplication();
    const { text } = await site
      .client()
      .post('/applications')
      .set(header, value)
      .type('form')
      .send(form)
      .expect(403);
    expect(text).toContain('came from another site');
    expect(await site.sql('SELECT FROM subscribers WHERE email = $1', [form.email])).toEqual([]);
  });
});

describe('a page', () => {
  it.each(['/', '/no-such-page'])('at %s allows no inline script but the two it names', async (path) => {
    const { headers } = await site.client().get(path);
    expect(headers['content-security-policy']).toMatch(/script-src 'self'( 'sha256-[\w+/=]+'){2};/);
    expect(headers['content-security-policy']).not.toContain('unsafe');
    expect(headers['set-cookie']).toBeUndefined();
  });

  it('comes from the cache with the headers and the body that it was rendered with', async () => {
    await site.restart();
    const rendered = await site.client().get('/');
    const cached = await eventually(async () => {
      const response = await site.client().get('/?utm_source=news');
      expect(response.headers['x-request-id']).toBeUndefined();
      return response;
    });
    expect(cached.text).toBe(rendered.text);
    for (const name of ['content-security-policy', 'content-type', 'etag', 'cache-control', 'vary']) {
      expect(cached.headers[name]).toBe(rendered.headers[name]);
    }
    await site.client().get('/').set('If-None-Match', String(rendered.headers.etag)).expect(304);
  });

  it('with a toast is never stored', async () => {
    const client = site.client();
    await client.post('/applications').type('form').send(anApplication());
    await client.get('/').expect('Cache-Control', 'no-store');
    expect((await site.client().get('/')).text).not.toContain('Application Received!');
  });

  it('ignores a flash cookie that the site did not sign', async () => {
    const forged = encodeURIComponent(`j:${JSON.stringify({ toast: { title: 'Forged', text: 'Forged' } })}`);
    const { text } = await site.client().get('/').set('Cookie', `ct_flash=${forged}`).expect(200);
    expect(text).not.toContain('Forged');
  });
});

it('names the charset of each kind of text file', async () => {
  const { text } = await site.client().get('/auth');
  const script = /src="(\/assets\/[^"]+\.js)"/.exec(text)?.[1] ?? 'no script found';
  await site.client().get(script).expect(200).expect('Content-Type', 'text/javascript; charset=utf-8');
  const [sheet] = readdirSync(join(clientDir, 'assets')).filter((name) => name.endsWith('.css'));
  await site.client().get(`/assets/${sheet}`).expect(200).expect('Content-Type', 'text/css; charset=utf-8');
  await site.client().get('/favicon.svg').expect('Content-Type', 'image/svg+xml; charset=utf-8');
});

it('under HTTPS, tells browsers to keep to it for a year, on subdomains too', async () => {
  await site.restart({ PUBLIC_URL: 'https://club.example' });
  for (const path of ['/', '/favicon.svg', '/no-such-page']) {
    await site.client().get(path).expect('Strict-Transport-Security', 'max-age=31536000; includeSubDomains');
  }
  await site.restart();
});

it('does not answer TRACE, which would echo the cookies', async () => {
  const { text } = await site.client().trace('/').set('Cookie', 'other=not-for-scripts').expect(404);
  expect(text).not.toContain('not-for-scripts');
});

it('logs each request under its id, with no query, cookie or body', async () => {
  const { headers } = await site
    .client()
    .post('/applications?token=secret-in-query')
    .set('Cookie', 'other=secret-in-cookie')
    .type('json')
    .send('{"password":"secret-in-body"');
  const line = await eventually(() => {
    const found = site.logs.find((logged) => logged.includes(String(headers['x-request-id'])));
    expect(found).toBeDefined();
    return JSON.parse(found ?? '') as unknown;
  });
  expect(line).toMatchObject({ msg: 'POST /applications', status: 400 });
  expect(site.logs.join()).not.toContain('secret-in');
});

describe('migrations', () => {
  it('run once when several processes start together', async () => {
    const database = await createDatabase();
    const ran = await Promise.all([1, 2, 3].map(() => migrate(database.url))).finally(database.drop);
    expect(ran.flat()).toEqual(migrations.map(({ name }) => name));
  });

  it('turn off Postgres’s compiling of queries, which takes longer than the queries do', async () => {
    expect(await site.app.get(DataSource).query('SHOW jit')).toEqual([{ jit: 'off' }]);
  });

  it('build the schema that the entities describe', async () => {
    const { options } = site.app.get(DataSource);
    const database = await new DataSource({ ...options, extra: FOR_COMPARING_SCHEMAS }).initialize();
    const { upQueries } = await database.driver.createSchemaBuilder().log();
    await database.destroy();
    expect(upQueries.map(({ query }) => query)).toEqual([]);
  });
});
