import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { packageRoot } from '../../config/package-root.js';
import { CommandError } from '../command-error.js';
import { confirm, step } from '../terminal.js';

/** A program that may have to be installed, and what each package manager calls it. */
export interface Program {
  title: string;
  command: string;
  apt: string;
  brew: string;
  conda?: string;
  /** The setting that makes the program unnecessary. */
  setting: string;
}

export const isRoot: boolean = process.getuid?.() === 0;

/** Shared by all of a user's checkouts. Root's is outside its home, which Postgres's user cannot enter. */
const cache = join(
  process.env.XDG_CACHE_HOME || (isRoot ? '/var/cache' : join(homedir(), '.cache')),
  'cart-and-table',
);

const pathFolders = (): string[] => (process.env.PATH ?? '').split(delimiter).filter(Boolean);

export function onPath(command: string): string | undefined {
  return pathFolders()
    .map((folder) => join(folder, command))
    .find((file) => existsSync(file));
}

/** Debian, Red Hat and Homebrew keep each version of Postgres in a folder that is not on PATH. */
function postgresFolders(): string[] {
  return ['/usr/lib/postgresql', '/usr', '/opt/homebrew/opt', '/usr/local/opt']
    .filter((parent) => existsSync(parent))
    .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name, 'bin')))
    .filter((folder) => /postgresql|pgsql/.test(folder))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
}

/** Every installed copy of a program, the one to prefer first. */
export function copiesOf({ command }: Program): string[] {
  return [...pathFolders(), ...postgresFolders(), '/usr/sbin', join(cache, command, 'bin')]
    .map((folder) => join(folder, command))
    .filter((file) => existsSync(file));
}

/** The path of the first copy that `suits`, installing the program if there is none. */
export async function findOrInstall(
  program: Program,
  suits: (file: string) => boolean = () => true,
): Promise<string> {
  const found = copiesOf(program).find(suits);
  if (found) return found;
  step(`${program.title} is not installed`);
  for (const install of [withConda, withApt, withHomebrew]) {
    const installed = (await install(program)) && copiesOf(program).find(suits);
    if (installed) return installed;
  }
  const command =
    process.platform === 'darwin' ? `brew install ${program.brew}` : `sudo apt-get install ${program.apt}`;
  const compose = `\n${join(packageRoot, 'docker-compose.yml')} offers Postgres, Redis and an inbox: see docs/local-run.md.`;
  throw new CommandError(
    `${program.title} is needed. Install it with \`${command}\`, or set ${program.setting}.${program.conda ? compose : ''}`,
  );
}

async function withConda({ title, command, conda }: Program): Promise<boolean> {
  const manager = onPath('micromamba') ?? onPath('mamba') ?? onPath('conda');
  if (!manager || !conda) return false;
  step(`Getting ${title} from conda-forge, into ${cache}`);
  // An environment cannot be moved, so a link marks the finished one. Two installs at once do no harm.
  mkdirSync(cache, { recursive: true });
  const prefix = join(cache, `${command}-${process.pid}-${Date.now()}`);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  if (!(await succeeds(manager, 'create', '--yes', '--quiet', '--prefix', prefix, ...channel, conda))) {
    rmSync(prefix, { recursive: true, force: true });
    return false;
  }
  symlinkSync(prefix, `${prefix}.link`);
  renameSync(`${prefix}.link`, join(cache, command));
  return true;
}

async function withApt({ title, apt }: Program): Promise<boolean> {
  if (!isRoot || !onPath('apt-get') || !(await confirm(`Install ${title} with apt-get?`))) return false;
  step(`Installing ${title} with apt-get`);
  const hadService = hasService(apt);
  await succeeds('apt-get', 'update', '-qq');
  // Upgrading a package that is already there would restart its service.
  const flags = ['-qq', '--yes', '--no-install-recommends', '--no-upgrade'];
  if (!(await succeeds('apt-get', 'install', ...flags, apt))) return false;
  // Debian starts a server as it installs it, and again at every boot. Only its programs are wanted.
  if (!hadService && hasService(apt)) {
    step(`Stopping and disabling the ${apt} service that this installed`);
    if (onPath('service')) await succeeds('service', apt, 'stop');
    if (onPath('systemctl')) await succeeds('systemctl', 'disable', apt);
  }
  return true;
}

/** Whether the system has a service of this name, running or not. Its package may have another name. */
function hasService(name: string): boolean {
  const lists = [
    spawnSync('systemctl', ['list-unit-files', `${name}.service`], { encoding: 'utf8' }),
    spawnSync('service', ['--status-all'], { encoding: 'utf8' }),
  ];
  const words = lists.flatMap(({ error, stdout, stderr }) =>
    error ? [] : `${stdout} ${stderr}`.split(/\s+/),
  );
  return words.includes(name) || words.includes(`${name}.service`);
}

async function withHomebrew({ title, brew }: Program): Promise<boolean> {
  if (isRoot || !onPath('brew') || !(await confirm(`Install ${title} with Homebrew?`))) return false;
  step(`Installing ${title} with Homebrew`);
  return succeeds('brew', 'install', brew);
}

async function succeeds(command: string, ...args: string[]): Promise<boolean> {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const child = spawn(command, args, { env, stdio: ['ignore', process.stderr, process.stderr] });
  const abandon = (): boolean => child.kill();
  process.once('exit', abandon);
  await once(child, 'exit').finally(() => process.off('exit', abandon));
  return child.exitCode === 0;
}
