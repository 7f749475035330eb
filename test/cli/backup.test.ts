import { readFileSync, renameSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { findPostgres } from '../../src/cli/local/postgres.js';
import { packageRoot } from '../../src/config/package-root.js';
import { Sandbox, takesAnApplication } from './sandbox.js';

jest.setTimeout(180_000);
const box = new Sandbox();

test('the documented dump and restore carry the data into a new cluster', async () => {
  const manual = readFileSync(join(packageRoot, 'docs/local-run.md'), 'utf8');
  const section = manual.slice(manual.indexOf('## Dump and restore'));
  const [connect, dump, restore] = [...section.matchAll(/```sh\n(.*?)```/gs)].map(([, lines]) => lines);
  const PATH = [await findPostgres(box.dataDir), process.env.PATH].join(delimiter);
  const follow = async (...blocks: (string | undefined)[]) => {
    const shell = box.spawn('sh', ['-ec', blocks.join('')], { env: { PATH } });
    expect([await shell.exited, shell.output]).toEqual([0, '']);
  };

  const old = await box.run('start').ready();
  await takesAnApplication(old, 'before@example.com');
  await follow(connect, dump);
  await old.stop();
  renameSync(join(box.dataDir, 'postgres'), join(box.folder, 'old-postgres'));

  const empty = await box.run('start').ready();
  expect(await box.savedEmails()).toEqual([]);
  await follow(connect, restore);
  await empty.stop();

  await takesAnApplication(await box.run('start').ready(), 'after@example.com');
  expect(await box.savedEmails()).toEqual(['after@example.com', 'before@example.com']);
});
