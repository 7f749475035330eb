import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onStop } from '../lifetime.js';
import { privateFolder, readIfThere } from './files.js';
import { readPidFile, writePidFile } from './pid-file.js';

/** A process that is using DATA_DIR, and, once its services are up, their URLs. */
export interface Holder {
  pid: number;
  urls: Record<string, string> | undefined;
}

/** Each claim is a folder named by its process id. The manual of 1.0.0 finds the app by that name. */
const claimsIn = (dataDir: string): string => join(dataDir, 'run', 'claims');

export function lockHolder(dataDir: string): Holder | undefined {
  const claims = claimsIn(dataDir);
  for (const name of existsSync(claims) ? readdirSync(claims) : []) {
    const claim = readPidFile(join(claims, name, 'pid'));
    if (!claim?.running || claim.pid === process.pid) continue;
    const urls = readIfThere(join(claims, name, 'shared.json'));
    return { pid: claim.pid, urls: urls ? (JSON.parse(urls) as Holder['urls']) : undefined };
  }
  return undefined;
}

/**
 * Locks DATA_DIR until the command ends, or returns the process that holds it. A process first writes
 * its claim and then looks for others, so two can never both succeed. The claim of a killed one is ignored.
 */
export function tryLock(dataDir: string): Holder | undefined {
  const own = privateFolder(claimsIn(dataDir), String(process.pid));
  const withdraw = (): void => rmSync(own, { recursive: true, force: true });
  rmSync(join(own, 'shared.json'), { force: true });
  writePidFile(join(own, 'pid'), process.pid);
  const holder = lockHolder(dataDir);
  if (holder) {
    withdraw();
    return holder;
  }
  onStop(withdraw);
  for (const other of readdirSync(claimsIn(dataDir)).map((name) => join(claimsIn(dataDir), name))) {
    if (readPidFile(join(other, 'pid'))?.running === false) rmSync(other, { recursive: true, force: true });
  }
  return undefined;
}

/** Tells one-off commands where this process's services are. */
export function publishUrls(dataDir: string, urls: Record<string, string>): void {
  const file = join(claimsIn(dataDir), String(process.pid), 'shared.json');
  writeFileSync(file, JSON.stringify(urls), { mode: 0o600 });
  onStop(() => rmSync(file, { force: true }));
}
