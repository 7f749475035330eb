import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import { packageRoot } from '../../src/config/package-root.js';
import { Sandbox } from '../cli/sandbox.js';
import { eventually } from '../support/eventually.js';
import { useSite } from '../support/site.js';
import { production } from './support.js';

const site = useSite();
const box = new Sandbox();

/** Each of these requests writes a line to the log. */
async function visit(path = '/robots.txt') {
  const response = await fetch(`http://127.0.0.1:${box.port}${path}`, {
    headers: { Accept: 'application/json' },
    signal: AbortSignal.timeout(20_000),
  });
  await response.arrayBuffer();
  return response.status;
}

async function startWeb(settings: object, output: 'pipe' | number = 'pipe') {
  const web = box.spawn(process.execPath, [join(packageRoot, 'dist/src/main.js'), 'web'], {
    env: { ...site.environment, ...settings, PORT: String(box.port) },
    stdio: ['ignore', output, output],
  });
  await eventually(async () => web.ended || expect(await visit('/health/live')).toBe(200), 90_000);
  if (web.ended) throw new Error(`The site did not start.\n${web.output}`);
  return web;
}

it('a process that is killed has written every line', async () => {
  const web = await startWeb(production);
  await visit();
  await visit('/health/live'); // Once this is answered, the request before it has been logged.
  await web.stop('SIGKILL');
  expect(web.output).toContain('GET /robots.txt');
});

describe.each([
  ['in production', production],
  ['in a local run', {}],
])('%s, the site goes on', (_, settings) => {
  (existsSync('/dev/full') ? it : it.skip)('when the log’s disk is full', async () => {
    const full = openSync('/dev/full', 'w');
    const web = await startWeb(settings, full);
    closeSync(full);
    for (let i = 0; i < 100; i++) expect(await visit()).toBe(200);
    expect(await web.stop()).toBe(0);
  });

  it('when the log’s reader stalls, and then goes away', async () => {
    const web = await startWeb(settings);
    web.child.stdout?.pause();
    // More than the pipe and the reader's own buffer hold. One by one, each would wait its turn on a busy machine.
    for (let round = 0; round < 30; round++) {
      const visits = Array.from({ length: 50 }, () => visit(`/${'x'.repeat(200)}`));
      expect(new Set(await Promise.all(visits))).toEqual(new Set([404]));
    }
    web.child.stdout?.destroy();
    for (let i = 0; i < 3; i++) expect(await visit()).toBe(200);
    expect(await web.stop()).toBe(0);
  });
});
