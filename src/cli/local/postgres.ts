import { spawn, spawnSync } from 'node:child_process';
import { chownSync, existsSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CommandError } from '../command-error.js';
import { step } from '../terminal.js';
import { pidFileOf, startDaemon } from './daemon.js';
import { storedSecret, privateFolder, readIfThere } from './files.js';
import { readPidFile } from './pid-file.js';
import { stablePort, LOOPBACK } from './ports.js';
import { LOCALE, postgresOptions, postgresUser, withFolderAccess } from './postgres-user.js';
import { copiesOf, findOrInstall, type Program } from './programs.js';

export const POSTGRES: Program = {
  title: 'Postgres',
  command: 'postgres',
  conda: 'postgresql',
  apt: 'postgresql',
  brew: 'postgresql@17',
  setting: 'DATABASE_URL',
};

/** The name of both the role and the database. */
const NAME = 'cart_and_table';

/** Undefined for a copy that Postgres's user cannot run. */
function majorVersion(postgres: string): string | undefined {
  const { status, stdout } = spawnSync(postgres, ['--version'], postgresOptions());
  return status === 0 ? /\d+/.exec(stdout.toString())?.[0] : undefined;
}

/** The folder of Postgres programs that can open the cluster in `dataDir`, or make one. Changes no data. */
export async function findPostgres(dataDir: string): Promise<string> {
  const cluster = join(dataDir, 'postgres');
  const needed = readIfThere(join(cluster, 'PG_VERSION'))?.trim();
  const matching = needed && copiesOf(POSTGRES).find((copy) => majorVersion(copy) === needed);
  const postgres = matching || (await findOrInstall(POSTGRES, (copy) => majorVersion(copy) !== undefined));
  if (needed && majorVersion(postgres) !== needed) {
    throw new CommandError(
      `${cluster} holds data of Postgres ${needed}, but this machine has Postgres ${majorVersion(postgres) ?? ''}. Nothing was changed.\n` +
        `Install Postgres ${needed} beside it, and the next start will use that. To upgrade, dump the data there ` +
        `and restore it into a new cluster: see "Upgrading Postgres" in docs/local-run.md.`,
    );
  }
  return dirname(realpathSync(postgres));
}

/** `tuning` is more server settings, as in `fsync=off`. */
export async function startPostgres(
  dataDir: string,
  programs: string,
  tuning: string[] = [],
): Promise<{ DATABASE_URL: string }> {
  const cluster = join(dataDir, 'postgres');
  const password = storedSecret(dataDir, 'postgres');
  if (!existsSync(cluster)) createCluster(programs, cluster, password);

  step('Starting Postgres');
  const port = await stablePort(dataDir, 'postgres');
  const settings = [`listen_addresses=${LOOPBACK}`, `port=${port}`, 'unix_socket_directories=', ...tuning];
  await startDaemon(dataDir, 'postgres', (options) => {
    removeStaleLock(dataDir, cluster);
    return withFolderAccess(cluster, (path, descriptor) =>
      spawn(join(programs, 'postgres'), ['-D', path, ...settings.flatMap((setting) => ['-c', setting])], {
        ...options,
        ...postgresOptions(),
        stdio: [...options.stdio, descriptor],
      }),
    );
  });
  return { DATABASE_URL: `postgres://${NAME}:${password}@${LOOPBACK}:${port}/${NAME}` };
}

/** Works in a draft folder, so that an interrupted first start leaves no half-made cluster. */
function createCluster(programs: string, cluster: string, password: string): void {
  step('Creating the database');
  rmSync(`${cluster}.draft`, { recursive: true, force: true });
  const draft = privateFolder(`${cluster}.draft`);
  const passwordFile = join(draft, 'password');
  writeFileSync(passwordFile, password, { mode: 0o600 });
  const user = postgresUser();
  if (user) for (const path of [draft, passwordFile]) chownSync(path, user.uid, user.gid);

  withFolderAccess(draft, (path, descriptor) => {
    const run = (program: string, args: string[], input = ''): void => {
      const { status, stderr, error } = spawnSync(join(programs, program), args, {
        ...postgresOptions(),
        stdio: ['pipe', 'ignore', 'pipe', descriptor],
        input,
      });
      if (status !== 0) throw new CommandError(`${program} failed: ${String(error ?? stderr).trim()}`);
    };
    const data = ['-D', `${path}/cluster`];
    const access = [`--username=${NAME}`, `--pwfile=${path}/password`, '--auth=scram-sha-256'];
    run('initdb', [...data, ...access, '--encoding=UTF8', `--locale=${LOCALE}`]);
    run('postgres', ['--single', ...data, 'postgres'], `CREATE DATABASE ${NAME}\n`);
  });
  renameSync(join(draft, 'cluster'), cluster);
  rmSync(draft, { recursive: true });
}

/** Postgres will not start while any process has the pid in its lock file, even an unrelated one that reuses it. */
function removeStaleLock(dataDir: string, cluster: string): void {
  const lock = join(cluster, 'postmaster.pid');
  const last = readPidFile(pidFileOf(dataDir, 'postgres'));
  if (last && !last.running && readIfThere(lock)?.startsWith(`${last.pid}\n`)) rmSync(lock);
}
