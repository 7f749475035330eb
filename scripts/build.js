import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

/** @typedef {{ name: string, sources: string[], output: string, command: string[] }} Part */

const SERVER_FOLDERS = ['src', 'views', 'migrations'];

/** @type {Part[]} */
const parts = [
  {
    name: 'server',
    sources: [...SERVER_FOLDERS, 'tsconfig.json', 'tsconfig.build.json', 'nest-cli.json'],
    output: 'dist/src',
    command: ['node_modules/@nestjs/cli/bin/nest.js', 'build'],
  },
  {
    name: 'client',
    sources: ['client', 'views', 'src/club', 'src/pictures', 'vite.config.ts', 'scripts'],
    output: 'dist/client',
    command: ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn'],
  },
];

/** @param {string} name */
const stampFile = (name) => join(root, `dist/.${name}-built`);

/** @param {string} name */
const stampOf = (name) => (existsSync(stampFile(name)) ? readFileSync(stampFile(name), 'utf8') : '');

/**
 * Builds each part whose sources have changed.
 * @param {string} [mode] React's build in the browser, production or development. By default, as last time.
 * @returns {Promise<boolean>} Whether the build is good.
 */
export async function build(
  mode = stampOf('client').startsWith('development') ? 'development' : 'production',
) {
  removeOrphanedOutput();
  const results = await Promise.all(parts.map((part) => buildPart(part, mode)));
  return results.every(Boolean);
}

/**
 * @param {Part} part
 * @param {string} mode
 * @returns {Promise<boolean>}
 */
async function buildPart({ name, sources, output, command }, mode) {
  const hash = createHash('sha256');
  for (const file of [...sources, 'package-lock.json'].flatMap(filesIn)) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  const fingerprint = `${name === 'client' ? mode : 'any'} ${hash.digest('hex')}`;
  const built = existsSync(join(root, output));
  if (built && stampOf(name) === fingerprint) return true;

  console.error(`• Building the ${name}`);
  rmSync(stampFile(name), { force: true });
  if (!built && name === 'server') rmSync(join(root, 'dist/.tsbuildinfo'), { force: true });
  const env = { ...process.env, NODE_ENV: mode };
  if ((await run(process.execPath, command, { env, stdio: ['ignore', 2, 2] })) !== 0) return false;
  writeFileSync(stampFile(name), fingerprint);
  return true;
}

/** The compiler leaves behind the output of a deleted file, where a stale migration would still be run. */
function removeOrphanedOutput() {
  for (const file of SERVER_FOLDERS.flatMap((folder) => filesIn(`dist/${folder}`))) {
    const stem = join(root, file.slice('dist/'.length).replace(/\.js$/, ''));
    const hasSource = ['', '.ts', '.tsx', '.js'].some((ending) => existsSync(stem + ending));
    if (!hasSource) rmSync(join(root, file));
  }
}

/**
 * @param {string} path A file or a folder of the checkout.
 * @returns {string[]}
 */
function filesIn(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path))
    .filter((name) => !name.startsWith('.'))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}
