import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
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

test.each([
  [[], /^Usage: cart-and-table import FILE/],
  [['list.csv', '--answer', 'status'], /^Usage: /],
  [['nowhere.csv'], /^There is no file at nowhere.csv\.$/],
  [['list.csv', '--consent='], /^--consent must say where they agreed/],
])('import refuses %j', async (args, message) => {
  const refusal = run(site.environment, args);
  await expect(refusal).rejects.toThrow(CommandError);
  await expect(refusal).rejects.toThrow(message);
});
