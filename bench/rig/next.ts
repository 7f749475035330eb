import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { run } from '../../scripts/run.js';
import { CommandError } from '../../src/cli/command-error.js';
import { freePort, LOOPBACK } from '../../src/cli/local/ports.js';
import { step } from '../../src/cli/terminal.js';
import { clientDir } from '../../src/config/package-root.js';
import { Child } from '../support/child.js';
import { onAllCores, onServerCore } from './machine.js';
import type { Server } from './peer.js';
import { ask, type Site } from './site.js';
import { installTools, TOOLS, unlessDone } from './tools.js';

const APP = join(TOOLS, 'next');
const NEXT = join(TOOLS, 'node_modules/next/dist/bin/next');
const env = { PATH: process.env.PATH, NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' };

/** `next start`, with the product's home page (static at `/`, rendered for each request at `/member`) and its wallet. */
export async function startNext(site: Site, { compress }: { compress: boolean }): Promise<Server> {
  const home = await site.get('/');
  await installTools();
  await build(site, home.replaceAll(site.url, 'http://localhost'));

  const port = await freePort();
  const args = [NEXT, 'start', '--hostname', LOOPBACK, '--port', String(port)];
  const server = new Child('Next.js', process.execPath, args, {
    cwd: APP,
    env: { ...site.settings, ...env, COMPRESS: String(compress) },
  });
  await server.prints(/Ready/);
  const url = `http://${LOOPBACK}:${port}`;
  await requireSamePage(home, url);
  return { server: onServerCore(server), url };
}

/** A comparison means nothing unless both servers send the same words. */
export async function requireSamePage(ours: string, url: string): Promise<void> {
  const words = (html: string): string | undefined =>
    /<div class="site">.*<\/footer>/s.exec(html)?.[0].replace(/<[^>]*>/g, '');
  if (!words(ours) || words(ours) !== words(await (await ask(url)).text())) {
    throw new CommandError(`The page at ${url} is not the product's.`);
  }
}

/** The props, the stylesheet, the pictures and the font are those of the page that the product sent. */
async function build(site: Site, home: string): Promise<void> {
  const own = readdirSync(join(APP, 'app'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  const sources = [...own, join(APP, 'next.config.js')].map((file) => readFileSync(file, 'utf8'));

  await unlessDone(join(APP, '.next/built-from'), [home, ...sources].join(), async () => {
    step('Building the Next.js peer');
    rmSync(join(APP, 'public'), { recursive: true, force: true });
    cpSync(clientDir, join(APP, 'public'), { recursive: true });
    for (const path of new Set(home.match(/\/partners\/[\w-]+\/photo\/[\w.]+/g))) {
      const file = join(APP, 'public', path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, Buffer.from(await (await ask(site.url + path)).arrayBuffer()));
    }
    mkdirSync(join(APP, '.product'), { recursive: true });
    writeFileSync(join(APP, '.product/site.css'), /<style>(.*?)<\/style>/s.exec(home)?.[1] ?? '');
    writeFileSync(
      join(APP, '.product/home.json'),
      /<script id="hydration".*?>(.*?)<\/script>/s.exec(home)?.[1] ?? '',
    );
    const failed = await onAllCores(() =>
      run(process.execPath, [NEXT, 'build'], { cwd: APP, env, stdio: ['ignore', 'ignore', 2] }),
    );
    if (failed) throw new CommandError('Could not build the Next.js peer.');
  });
}
