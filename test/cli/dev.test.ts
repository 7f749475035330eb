import { cpSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { packageRoot } from '../../src/config/package-root.js';
import { eventually } from '../support/eventually.js';
import { Sandbox } from './sandbox.js';

jest.setTimeout(400_000);
const box = new Sandbox();

test('npm run dev outlives a broken build, and serves a changed view with the same services', async () => {
  const isCopied = (path: string) => !/^(\.|node_modules|bench|test)/.test(relative(packageRoot, path));
  cpSync(packageRoot, box.folder, { recursive: true, filter: isCopied });
  symlinkSync(join(packageRoot, 'node_modules'), join(box.folder, 'node_modules'));
  const dev = await box.spawn('npm', ['run', 'dev']).ready();
  const postgres = box.pidOf('postgres');

  const view = join(box.folder, 'views/document.tsx');
  const source = readFileSync(view, 'utf8');
  // Many editors save by replacing the file.
  const save = (text: string) => {
    writeFileSync(join(box.folder, 'saving'), text);
    renameSync(join(box.folder, 'saving'), view);
  };

  save(`${source}export const unfinished =`);
  await dev.prints(/The build failed/);
  expect((await fetch(dev.address('Site'))).status).toBe(200);

  save(source.replace('<html', '<html data-changed="yes"'));
  await eventually(async () => {
    expect(await (await fetch(dev.address('Site'))).text()).toContain('data-changed="yes"');
  }, 150_000);
  expect(box.pidOf('postgres')).toBe(postgres);
  expect(await dev.stop('SIGINT')).toBe(0);
});
