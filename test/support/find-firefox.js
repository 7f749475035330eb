import { existsSync } from 'node:fs';
import { programs } from './from-build.js';

/** The path of a Firefox: FIREFOX_PATH, one that is installed, or else one that this installs. */
export async function findFirefox() {
  const { findOrInstall, onPath } = await programs();
  const given = process.env.FIREFOX_PATH;
  if (given && !existsSync(given)) throw new Error(`FIREFOX_PATH names ${given}, which does not exist.`);
  const installed = [given, onPath('firefox'), '/Applications/Firefox.app/Contents/MacOS/firefox'].find(
    (file) => file && existsSync(file),
  );
  return (
    installed ??
    findOrInstall({
      title: 'Firefox',
      command: 'firefox-esr',
      apt: 'firefox-esr',
      brew: 'firefox',
      setting: 'FIREFOX_PATH',
    })
  );
}
