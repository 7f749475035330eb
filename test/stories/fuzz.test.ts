import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { createAccount, PASSWORD, signedInClient } from '../support/accounts.js';
import { useDesk } from '../support/desk.js';
import { WEBHOOK_ENV } from '../support/provider-events.js';
import { subjectsAt, type Subject } from '../support/route-subjects.js';
import { routesOf, type Route } from '../support/routes.js';
import { anApplication } from '../support/samples.js';
import { useSite, type Client } from '../support/site.js';

const site = useSite({ RATE_LIMITS: 'off', ...WEBHOOK_ENV });
const desk = useDesk(site);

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
  ...{ codes: 'A-1001', value: '12', count: '2', months: '1', reason: 'A' },
  ...{ password: PASSWORD, currentPassword: PASSWORD, newPassword: PASSWORD, code: '123456' },
};

interface Attempt {
  strange: Record<string, unknown>;
  asJson: boolean;
  accept: string;
}

const urlEncoded = (values: Record<string, unknown>) =>
  new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) =>
      [value].flat().map((one) => [name, typeof one === 'string' ? one : JSON.stringify(one)]),
    ),
  ).toString();

async function clientFor({ path }: Route) {
  if (!/^\/(admin|account)/.test(path)) return site.client();
  return signedInClient(
    site,
    await createAccount(site, { role: path.startsWith('/admin') ? 'operator' : 'member' }),
  );
}

/** With the subject's own, since `routesOf` cannot see a field that a custom decorator reads. */
const fieldsOf = ({ fields, path }: Route, subject: Subject) => [
  ...new Set([...fields, ...Object.keys(subject).filter((name) => !path.includes(`:${name}`))]),
];

/** Sends sound values, but for the strange ones. A name that starts with a colon is a part of the path. */
function send(client: Client, route: Route, subject: Subject, { strange, asJson, accept }: Attempt) {
  const given = { ...sound, ...subject, ...strange };
  const values = Object.fromEntries(
    Object.entries(given).filter(([name]) => fieldsOf(route, subject).includes(name)),
  );
  const path = route.path.replace(/:(\w+)/g, (part, name: string) =>
    part in strange
      ? `x${urlEncoded({ [name]: strange[part] })}`.slice(0, 2000)
      : (subject[name] ?? 'unknown'),
  );
  if (route.method === 'get') return client.get(`${path}?${urlEncoded(values)}`).accept(accept);
  return client
    .post(`${path}?${urlEncoded({ token: values.token ?? '' })}`)
    .auth('anyone', WEBHOOK_ENV.MAIL_WEBHOOK_SECRET)
    .accept(accept)
    .type(asJson ? 'json' : 'form')
    .send(asJson ? JSON.stringify(values) : urlEncoded(values));
}

async function faultsOf(route: Route, client: Client, newSubject: () => Promise<Subject>) {
  const parts = route.path.match(/:\w+/g) ?? [];
  let subject = await newSubject();
  const names = [...fieldsOf(route, subject), ...parts];
  const attempts = fc.sample<Attempt>(
    fc.record({
      strange: fc.dictionary(fc.constantFrom(...names), anything, { minKeys: 1, maxKeys: 2 }),
      asJson: fc.boolean(),
      accept: fc.constantFrom('json', 'html'),
    }),
    { seed: 15, numRuns: Math.min(60, 8 * names.length) },
  );
  attempts.push({ strange: {}, asJson: false, accept: 'html' });

  let wasFound = parts.length === 0;
  const faults = [];
  for (const attempt of attempts) {
    const { status, type, text } = await send(client, route, subject, attempt);
    if (status >= 500) faults.push(`answered ${status} to ${JSON.stringify(attempt.strange).slice(0, 200)}`);
    if (type === 'text/html' && text.includes(MARKUP)) faults.push('gave markup back');
    if (parts.some((part) => part in attempt.strange)) continue;
    wasFound ||= status !== 404;
    // An earlier attempt has erased the record, or decided it.
    if (status === 404 || status === 409) subject = await newSubject();
  }
  if (!wasFound) faults.push('only ever answered 404: give it a real record in route-subjects.ts');
  return faults.map((fault) => `${route.method.toUpperCase()} ${route.path} ${fault}`);
}

it('no value in any field, query or path gets a 5xx, or comes back as markup', async () => {
  const routes = routesOf(site).filter(({ path, fields }) => fields.length > 0 || path.includes(':'));
  expect(routes.find(({ path, method }) => path === '/waitlist' && method === 'post')?.fields).toContain(
    'zip',
  );

  const { subjectOf, counter } = await subjectsAt(site, desk);
  const faults = [];
  for (const route of routes) {
    const client = /^\/counter\/(?!invitation)/.test(route.path) ? counter : await clientFor(route);
    faults.push(...(await faultsOf(route, client, () => subjectOf(route))));
  }
  expect(faults).toEqual([]);

  await site.mailSettled();
  expect(site.logs.filter((line) => line.includes('"level":50'))).toEqual([]);
  for (const mail of site.inbox.offered) {
    expect(mail.html).not.toContain('<script');
    expect([mail.headers.has('bcc'), mail.recipient.includes(',')]).toEqual([false, false]);
  }
}, 600_000);
