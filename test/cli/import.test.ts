import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { portlandDay } from '../../src/club/calendar.js';
import { addMonths } from '../../src/club/shipment-dates.js';
import { CommandError } from '../../src/cli/command-error.js';
import { run } from '../../src/cli/commands/import.js';
import { theLine } from '../support/imports.js';
import { useSite } from '../support/site.js';
import { Sandbox } from './sandbox.js';

const site = useSite();
const box = new Sandbox();

test('import reads a file as the desk does, and ends when it has, with no worker running', async () => {
  await site.restart({}, { worker: false });
  writeFileSync(join(box.folder, 'list.csv'), 'Name;E-mail\nMara;mara@example.com\nLee;lee@');

  const dry = await box.result('import list.csv --dry-run', site.environment);
  expect(dry).toMatchObject({
    code: 0,
    output: expect.stringMatching(/Line 3: .*nothing was written\.\s+New +1\n.*Faulty +1/s),
  });
  expect(await site.sql('SELECT FROM people UNION ALL SELECT FROM imports')).toEqual([]);

  const real = await box.result('import list.csv --consent Clipboard', site.environment);
  expect(real).toMatchObject({
    code: 0,
    output: expect.stringMatching(/Imported\..*New +1\n.*\/admin\/imports\//s),
  });
  expect(await theLine(site)).toMatchObject([{ name: 'Mara', email: 'mara@example.com', news: true }]);
  expect(await site.sql('SELECT actor, key, subject FROM activity_lines')).toEqual([
    { actor: 'command', key: 'import.started', subject: 'list.csv' },
  ]);

  writeFileSync(join(box.folder, 'old.csv'), 'Email,Status\nyes@example.com,1\nno@example.com,0');
  expect(await box.result('import old.csv --consent Form', site.environment)).toEqual({
    code: 1,
    output: expect.stringMatching(/^Nothing was imported.*“0” in “Status”.*column2:0/s),
  });
  expect(await site.sql('SELECT FROM imports')).toHaveLength(1);
  const answers = '--answer column2:1=subscribed --answer column2:0=unsubscribed';
  expect(await box.result(`import old.csv --consent Form ${answers}`, site.environment)).toMatchObject({
    code: 0,
    output: expect.stringMatching(/New +1\n.*Unsubscribed +1/s),
  });
  expect((await theLine(site)).slice(1)).toMatchObject([{ email: 'yes@example.com', news: true }]);

  writeFileSync(join(box.folder, 'menu.pdf'), '%PDF-1.7');
  expect(await box.result('import menu.pdf', site.environment)).toEqual({
    code: 1,
    output: expect.stringMatching(/^This is a PDF[^\n]*$/),
  });
});

test('import --members rehearses, and moves members in from the month that it is given', async () => {
  writeFileSync(
    join(box.folder, 'members.csv'),
    'Email,Plan,Months left\nana@example.com,Monthly,2\nbo@example.com,Monthly,',
  );
  const month = addMonths(portlandDay(new Date()).month, 3);
  const members = () =>
    site.sql('SELECT first_month, months FROM memberships JOIN ledger ON membership_id = memberships.id');
  const command = `import members.csv --members --first-month ${month}`;

  expect(await box.result(`${command} --dry-run`, site.environment)).toMatchObject({
    code: 0,
    output: expect.stringMatching(
      /1 package, 3 cards.*1 running out.*0 packages.*Line 3: .*nothing was written/s,
    ),
  });
  expect(await members()).toEqual([]);
  expect(await box.result(command, site.environment)).toMatchObject({
    code: 0,
    output: expect.stringMatching(/No mail was sent\.\s+New +1\n.*\/admin\/imports\//s),
  });
  expect(await members()).toEqual([{ first_month: month, months: 2 }]);
});

test.each([
  [[], /^Usage: cart-and-table import FILE/],
  [['list.csv', '--answer', 'status'], /^Usage: /],
  [['list.csv', '--members', '--first-month', 'May'], /^--first-month takes a month/],
  [['nowhere.csv'], /^There is no file at nowhere.csv\.$/],
  [['list.csv', '--consent='], /^--consent must say where they agreed/],
])('import refuses %j', async (args, message) => {
  const refusal = run(site.environment, args);
  await expect(refusal).rejects.toThrow(CommandError);
  await expect(refusal).rejects.toThrow(message);
});
