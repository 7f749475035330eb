import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { createAccount, PASSWORD, signedInClient } from '../support/accounts.js';
import { apply } from '../support/desk.js';
import { addPartner } from '../support/partners.js';
import { routesOf, type Route } from '../support/routes.js';
import { anApplication } from '../support/samples.js';
import { useSite } from '../support/site.js';
import { askToJoin, joinWaitlist } from '../support/waitlist.js';

const site = useSite({ RATE_LIMITS: 'off' });

const MARKUP = '"><script>alert(1)</script>';
const awkward = fc.constantFrom(
  ...[
    '',
    ' ',
    '\0',
    '\ud800',
    'a\udfff',
    '\r\nBcc: x@example.com',
    MARKUP,
    "'; --",
    '%',
    '\\',
    '$1',
    ':pattern',
    '__proto__',
  ],
  ...[
    '-1',
    '1e999',
    '9'.repeat(30),
    '0.5',
    '🌮'.repeat(400),
    'x'.repeat(3000),
    '\u202e',
    'https://\0.example',
    'İ@example.com',
  ],
);
const text = fc.oneof(awkward, fc.string({ unit: 'binary' }), fc.emailAddress(), fc.webUrl());
const anything = fc.oneof(
  text,
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom({ toString: 1 }, { constructor: null }, [MARKUP, 'b']),
);

/** Values that pass, so that one bad field at a time gets past the others' checks and reaches the service. */
const sound: Record<string, unknown> = {
  ...anApplication(),
  ...{ name: 'A', plan: 'monthly', audience: 'news', subject: 'A', body: 'A', message: 'A' },
  ...{ codes: 'A-1001', value: '12', count: '2' },
  ...{ password: PASSWORD, currentPassword: PASSWORD, newPassword: PASSWORD, code: '123456' },
};

const urlEncoded = (values: Record<string, unknown>) =>
  new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) =>
      [value].flat().map((one) => [name, typeof one === 'string' ? one : JSON.stringify(one)]),
    ),
  ).toString();

/** A live link for the waitlist's routes, and a real record for the desk's. */
async function subjectOf({ path }: Route) {
  if (path.startsWith('/waitlist/confirmation')) return { token: (await askToJoin(site)).confirmation.token };
  if (path.startsWith('/waitlist/entry')) return { token: (await joinWaitlist(site)).entry.token };
  if (path.startsWith('/admin/partners/')) return { id: (await addPartner(site)).id };
  return { id: path.startsWith('/admin/applications/') ? (await apply(site)).id : randomUUID() };
}

async function clientFor({ path }: Route) {
  if (!/^\/(admin|account)/.test(path)) return site.client();
  return signedInClient(
    site,
    await createAccount(site, { role: path.startsWith('/admin') ? 'operator' : 'member' }),
  );
}

it('no value in any field, query or path gets a 5xx, or comes back as markup', async () => {
  const routes = routesOf(site).filter(({ path, fields }) => fields.length > 0 || path.includes(':'));
  expect(routes.find(({ path, method }) => path === '/waitlist' && method === 'post')?.fields).toContain(
    'zip',
  );

  for (const route of routes) {
    const [client, { id, token }] = [await clientFor(route), await subjectOf(route)];
    const names = [...route.fields, ...(route.path.includes(':') ? [':id'] : [])];
    const property = fc.asyncProperty(
      fc.dictionary(fc.constantFrom(...names), anything, { minKeys: 1, maxKeys: 2 }),
      fc.boolean(),
      fc.constantFrom('json', 'html'),
      async ({ ':id': strangeId, ...strange }, asJson, accept) => {
        const passing = Object.entries({ ...sound, token }).filter(
          ([name, value]) => value && names.includes(name),
        );
        const values = { ...Object.fromEntries(passing), ...strange };
        const segment = strangeId === undefined ? (id ?? '') : `x${urlEncoded({ id: strangeId })}`;
        const path = route.path.replace(/:\w+/, () => segment.slice(0, 2000));
        const request =
          route.method === 'get'
            ? client.get(`${path}?${urlEncoded(values)}`)
            : client
                .post(`${path}?${urlEncoded({ token: values.token ?? '' })}`)
                .type(asJson ? 'json' : 'form')
                .send(asJson ? JSON.stringify(values) : urlEncoded(values));

        const response = await request.accept(accept);
        expect(`${route.method} ${route.path} ${response.status}`).toMatch(/ [234]\d\d$/);
        if (response.type === 'text/html') expect(response.text).not.toContain(MARKUP);
      },
    );
    await fc.assert(property, { seed: 15, numRuns: Math.min(60, 8 * names.length), endOnFailure: true });
  }

  await site.mailSettled();
  expect(site.logs.filter((line) => line.includes('"level":50'))).toEqual([]);
  for (const mail of site.inbox.offered) {
    expect(mail.html).not.toContain('<script');
    expect([mail.headers.has('bcc'), mail.recipient.includes(',')]).toEqual([false, false]);
  }
}, 300_000);
