import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { programs } from './from-build.js';

/**
 * The path of a Chromium: CHROMIUM_PATH, one that is installed, or else one that this installs.
 * @param {'chromium' | 'chromium-headless-shell'} preferred The shell opens a tab in half the time.
 */
export async function findChromium(preferred = 'chromium') {
  const { findOrInstall, isRoot, onPath } = await programs();
  const given = process.env.CHROMIUM_PATH;
  if (given && !existsSync(given)) throw new Error(`CHROMIUM_PATH names ${given}, which does not exist.`);
  const installed = [
    given,
    ...[preferred, 'chromium', 'chromium-browser', 'google-chrome'].map(onPath),
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  ].find((file) => file && existsSync(file));
  if (installed) return installed;

  // Playwright's own build needs no root, but also brings none of the system libraries that apt-get would.
  if (!(isRoot && onPath('apt-get'))) {
    const own = (await import('playwright')).chromium.executablePath();
    const download = ['node_modules/playwright/cli.js', 'install', '--no-shell', 'chromium'];
    if (!existsSync(own)) spawnSync(process.execPath, download, { stdio: 'inherit' });
    if (existsSync(own)) return own;
  }
  return findOrInstall({
    title: 'Chromium',
    command: preferred,
    apt: preferred,
    brew: 'chromium',
    setting: 'CHROMIUM_PATH',
  });
}
