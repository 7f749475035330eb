import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

/** @typedef {{ version?: string, optional?: boolean, packages?: Record<string, Manifest> }} Manifest */

/**
 * @param {string} file
 * @returns {Manifest}
 */
function read(file) {
  const path = join(root, file);
  /** @type {unknown} */
  const manifest = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  return /** @type {Manifest} */ (manifest);
}

/**
 * Installs the lockfile's packages, unless they are all there.
 * @returns {Promise<boolean>} Whether they are there now.
 */
export async function install() {
  // npm writes this file last, so without it an install never finished.
  const finished = existsSync(join(root, 'node_modules/.package-lock.json'));
  const current = Object.entries(read('package-lock.json').packages ?? {})
    .filter(([folder, { optional }]) => folder && !optional)
    .every(([folder, { version }]) => read(`${folder}/package.json`).version === version);
  if (finished && current) return true;

  console.error('• Installing packages');
  const verb = finished ? ['install', '--no-save'] : ['ci'];
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  // An outer npm passes its own flags down, and these two would send the packages elsewhere or nowhere.
  const here = ['--global=false', '--dry-run=false', `--prefix=${root}`];
  return (await run('npm', [...verb, ...flags, ...here], { stdio: ['ignore', 2, 2] })) === 0;
}
