import { expect, test } from '@jest/globals';
import supertest from 'supertest';
import { CommandError } from '../../src/cli/command-error.js';
import { run as add } from '../../src/cli/commands/operator-add.js';
import { run as removeApp } from '../../src/cli/commands/operator-remove-app.js';
import { PASSWORD, roleOf } from '../support/accounts.js';
import { codeFor } from '../support/authenticator.js';
import { freePort } from '../support/ports.js';
import { Sandbox } from './sandbox.js';

const box = new Sandbox();

/** No mail is read here, so no inbox is started. */
const start = async () => box.run('start', { SMTP_URL: `smtp://127.0.0.1:${await freePort()}` }).ready();

const tokenIn = (output: string) => /token=(\S+)/.exec(output)?.[1];

async function addWithPassword(email: string, password: string) {
  const run = box.run(`operator add ${email} --password-stdin`);
  run.child.stdin?.end(`${password}\n`);
  return { code: await run.exited, output: run.output.trim() };
}

test('start prints a link that makes the first operator, and only while there is none', async () => {
  const first = await start();
  await first.prints(/Desk +http\S+first-operator\?token=/);
  const token = tokenIn(first.output);
  const visitor = supertest.agent(first.address('Site'));
  const form = { token, email: 'first@example.com', password: PASSWORD };
  await visitor.get('/auth/first-operator').query({ token }).expect(200);
  await visitor.post('/auth/first-operator').send(form).expect('Location', '/admin');
  expect(await roleOf(visitor)).toBe('operator');
  await visitor
    .post('/auth/first-operator')
    .send({ ...form, email: 'second@example.com' })
    .expect(410);
  await first.stop();

  const second = await start();
  await second.prints(/Desk +http\S+\/admin\n/);
  expect(second.output).not.toContain('token=');
  expect(await roleOf(visitor)).toBe('operator');
});

test('operator add works before start, and beside it', async () => {
  const before = await box.result('operator add Early@Example.com');
  expect(before).toMatchObject({
    code: 0,
    output: expect.stringContaining('early@example.com is an operator'),
  });

  const site = (await start()).address('Site');
  expect(before.output).toContain(`${site}/auth/reset-password?token=`);
  const early = supertest.agent(site);
  await early
    .post('/auth/reset-password')
    .send({ token: tokenIn(before.output), password: PASSWORD })
    .expect(303);
  expect(await roleOf(early)).toBe('operator');
  expect((await early.get('/admin/activity')).text).toMatch(
    /Added an operator.*the command line|the command line.*Added an operator/is,
  );

  const password = ' spaces stay put ';
  expect(await addWithPassword('early@example.com', password)).toMatchObject({ code: 0 });
  expect(await roleOf(early)).toBe('visitor');
  await early.post('/auth/sign-in').send({ email: 'early@example.com', password }).expect(303);
  expect(await roleOf(early)).toBe('operator');

  // The only operator requires an app, and then loses it.
  const secret = 'A'.repeat(32);
  await early
    .post('/account/authenticator')
    .send({ secret, code: codeFor(secret), password })
    .expect(200);
  await early.post('/admin/operators/second-factor-rule').expect(303);
  expect(await box.result('operator remove-app Early@example.com')).toMatchObject({ code: 0 });
  expect(await roleOf(early)).toBe('visitor');
  await early.post('/auth/sign-in').send({ email: 'early@example.com', password }).expect(303);
  await early.get('/admin').expect('Location', '/account/authenticator');

  expect(await addWithPassword('late@example.com', 'elevenchars')).toEqual({
    code: 1,
    output: 'Password must be at least 12 characters.',
  });
});

test.each([
  ['add', '', 'Usage: cart-and-table operator add EMAIL [--password-stdin]'],
  ['add', 'a@example.com --password', 'Usage: cart-and-table operator add EMAIL [--password-stdin]'],
  ['remove-app', '', 'Usage: cart-and-table operator remove-app EMAIL'],
  ['add', 'nobody', '"nobody" is not an email address.'],
] as const)('operator %s refuses "%s"', async (name, words, message) => {
  const refusal = { add, 'remove-app': removeApp }[name](
    { DATA_DIR: box.dataDir },
    words.match(/\S+/g) ?? [],
  );
  await expect(refusal).rejects.toStrictEqual(new CommandError(message));
});
