import { spawnSync, type SpawnOptions } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { isRoot } from './programs.js';

/** Postgres refuses to run as root, so for root it runs as one of the system's own users. */
export function postgresUser(): { uid: number; gid: number } | undefined {
  if (!isRoot) return undefined;
  const id = (flag: string): number => {
    const answers = ['postgres', 'nobody'].map((user) => spawnSync('/usr/bin/id', [flag, user]));
    return Number(answers.find(({ status }) => status === 0)?.stdout ?? 65534);
  };
  return { uid: id('-u'), gid: id('-g') };
}

export const LOCALE: string = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

export function postgresOptions(): SpawnOptions {
  return { ...postgresUser(), cwd: '/', env: { LC_ALL: LOCALE, TZ: 'UTC' } };
}

/**
 * Lets `launch` spawn a Postgres program that works in `folder`, passing `descriptor` as file descriptor 3.
 * Postgres's user may be barred from a parent, such as /root, so it reaches the folder through that descriptor.
 */
export function withFolderAccess<T>(folder: string, launch: (path: string, descriptor: number) => T): T {
  const descriptor = openSync(folder, 'r');
  try {
    return launch(isRoot && process.platform === 'linux' ? '/proc/self/fd/3' : folder, descriptor);
  } finally {
    closeSync(descriptor);
  }
}
