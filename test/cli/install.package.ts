// Run by `npm run test:package`, apart from the other tests because it needs the npm registry.
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, jest, test } from '@jest/globals';
import { packageRoot } from '../../src/config/package-root.js';
import { useFirstPackage } from './first-package.js';
import { Sandbox } from './sandbox.js';

jest.setTimeout(900_000);
const box = new Sandbox();
const sendsFirstPackage = useFirstPackage();

async function npm(args: string[], cwd = box.folder) {
  const run = box.spawn('npm', [...args, '--prefer-offline', '--no-audit', '--no-fund'], { cwd });
  expect({ code: await run.exited, output: run.output }).toMatchObject({ code: 0 });
}

async function installsAndWorks(source: string) {
  writeFileSync(join(box.folder, 'package.json'), '{}');
  await npm(['install', source]);

  const installed = join(box.folder, 'node_modules/cart-and-table');
  const files = readdirSync(installed, { recursive: true, encoding: 'utf8' });
  const own = files.filter((file) => !file.startsWith('node_modules'));
  expect(
    own.filter((file) => /^(src|test|views|client|bench)$|\.tsx?$|tsbuildinfo|^\.data/.test(file)),
  ).toEqual([]);
  expect(existsSync(join(box.folder, 'node_modules/vite'))).toBe(false);

  // The other tests cover the user who runs them. Root takes this chance to cover an ordinary one.
  const nobody = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (nobody) chownSync(box.folder, nobody.uid, nobody.gid);
  const run = await box.spawn('node_modules/.bin/cart-and-table', ['start'], nobody).ready();

  const page = await (await fetch(run.address('Site'))).text();
  const assets = page.match(/(?<=(src|href)=")\/[^"]+\.\w+(?=")/g) ?? [];
  expect(assets).toContainEqual(expect.stringMatching(/\.js$/));
  for (const path of new Set(assets)) {
    expect([path, (await fetch(run.address('Site') + path, { method: 'HEAD' })).status]).toEqual([path, 200]);
  }
  await sendsFirstPackage(run);
  expect(await run.stop()).toBe(0);
}

test('the tarball sends a package', async () => {
  await npm(['pack', '--pack-destination', box.folder], packageRoot);
  await installsAndWorks(`./${readdirSync(box.folder).join()}`);
});

test('so does an install from the git URL', async () => {
  await installsAndWorks(`git+${pathToFileURL(packageRoot).href}`);
});
