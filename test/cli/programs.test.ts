import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { createDatabase } from '../support/database.js';
import { freePort } from '../support/ports.js';
import { Sandbox } from './sandbox.js';

// Each run sees a PATH with no Redis on it, and only the stand-in package managers that the test writes.
const box = new Sandbox();
const bin = () => join(box.folder, 'bin');
const calls = () => readFileSync(join(box.folder, 'calls'), 'utf8');
const env = () => ({ PATH: bin(), XDG_CACHE_HOME: join(box.folder, 'cache') });
const linkRedis = `/bin/ln -s '${process.env.TEST_REDIS_SERVER ?? ''}'`;

function standIn(name: string, body = '') {
  const script = `#!/bin/sh\necho ${name} "$@" >> '${box.folder}/calls'\n${body}\n`;
  writeFileSync(join(bin(), name), script, { mode: 0o755 });
}

let given: NodeJS.ProcessEnv;
beforeEach(async () => {
  mkdirSync(bin());
  // Only Redis is left for the command to provide. No mail is sent.
  const { url } = await createDatabase({ migrated: true });
  given = { ...env(), DATABASE_URL: url, SMTP_URL: `smtp://127.0.0.1:${await freePort()}` };
});

test('with no way to get Redis, it gives the command to run and points to the compose file', async () => {
  const { code, output } = await box.result('start', given);
  expect(code).toBe(1);
  expect(output).toMatch(
    /Redis is needed\. Install it with `(sudo apt-get|brew) install redis.*docker-compose\.yml/s,
  );
});

test('it gets Redis from conda-forge once, into the cache', async () => {
  standIn('micromamba', `/bin/mkdir -p "$5/bin" && ${linkRedis} "$5/bin/redis-server"`);
  const first = await box.run('start', given).ready();
  expect(first.output).toMatch(/Redis is not installed\n.*Getting Redis from conda-forge/);
  await first.stop();
  await box.run('start', given).ready();
  expect(calls()).toMatch(
    /^micromamba create .*cache\S+ --override-channels --channel conda-forge redis-server\n$/,
  );
});

test.each([
  ['stops the service that it created', false],
  ['leaves alone a service that was there before', true],
])('when conda fails it turns to the system’s packages, and %s', async (_, hadService) => {
  const units = join(box.folder, 'units');
  const unit = 'redis-server.service enabled';
  writeFileSync(units, hadService ? unit : 'redis-server-other.service enabled');
  standIn('micromamba', 'exit 1');
  standIn('service');
  standIn('systemctl', `[ $1 != list-unit-files ] || /bin/cat '${units}'`);
  for (const name of ['apt-get', 'brew'])
    standIn(name, `[ $1 = update ] || { echo ${unit} > '${units}'; ${linkRedis} '${bin()}/redis-server'; }`);
  await box.run('start', given).ready();

  const isRoot = process.getuid?.() === 0;
  expect(calls()).toMatch(isRoot ? /apt-get install .* redis-server\n/ : /brew install redis\n$/);
  expect(calls().match(/.*\b(stop|disable)\b.*/g) ?? []).toEqual(
    isRoot && !hadService ? ['service redis-server stop', 'systemctl disable redis-server'] : [],
  );
});

test('a service whose port is taken at the last moment gets another', async () => {
  const lines = [
    `config=$(/bin/cat); [ -f '${box.folder}/first' ] || echo "$config" > '${box.folder}/first'`,
    `[ "$config" = "$(/bin/cat '${box.folder}/first')" ] && echo 'bind: Address already in use' && exit 1`,
    `exec '${process.env.TEST_REDIS_SERVER ?? ''}' - <<END\n$config\nEND`,
  ];
  standIn('redis-server', lines.join('\n'));
  await box.run('start', given).ready();
  const lost = /^port (\d+)$/m.exec(readFileSync(join(box.folder, 'first'), 'utf8'))?.[1];
  expect([lost, box.file('run', 'redis.port')]).toEqual([
    expect.any(String),
    expect.not.stringMatching(`^${String(lost)}$`),
  ]);
});
