import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readEnvironment, type Environment } from '../config/environment.js';
import { packageRoot } from '../config/package-root.js';
import { CommandError } from './command-error.js';

interface Command {
  /** As typed, such as `operator add`. */
  name: string;
  /** Its arguments, for the help. A command without this takes none. */
  takes?: string;
  summary: string;
  /** A command is loaded only when it is run, and after React's build has been chosen. */
  load: () => Promise<{ run: (env: Environment, args: string[]) => Promise<void> }>;
}

const commands: Command[] = [
  {
    name: 'start',
    summary: 'Run the site and the mail worker, and each service that has no URL set',
    load: () => import('./commands/start.js'),
  },
  {
    name: 'web',
    summary: 'Run only the site, against DATABASE_URL and REDIS_URL',
    load: () => import('./commands/web.js'),
  },
  {
    name: 'worker',
    summary: 'Run only mail, schedules and long work, against DATABASE_URL, REDIS_URL and SMTP_URL',
    load: () => import('./commands/worker.js'),
  },
  {
    name: 'migrate',
    summary: 'Bring the database up to date, and exit',
    load: () => import('./commands/migrate.js'),
  },
  {
    name: 'operator add',
    takes: 'EMAIL [--password-stdin]',
    summary: 'Create or promote an operator, and print a link for choosing a password',
    load: () => import('./commands/operator-add.js'),
  },
  {
    name: 'operator remove-app',
    takes: 'EMAIL',
    summary: 'Remove the authenticator app of an operator who has lost it and their recovery codes',
    load: () => import('./commands/operator-remove-app.js'),
  },
  {
    name: 'operator remove',
    takes: 'EMAIL',
    summary: 'Take an operator off the desk, such as one whom a restore has brought back',
    load: () => import('./commands/operator-remove.js'),
  },
  {
    name: 'backup',
    takes: '[FILE] [--replace]',
    summary: 'Save the whole club, encrypted, to a dated file if FILE is a folder or left out',
    load: () => import('./commands/backup.js'),
  },
  {
    name: 'restore',
    takes: 'FILE [--replace]',
    summary: 'Put a backup into the database of a stopped club. --replace saves the one that is there first',
    load: () => import('./commands/restore.js'),
  },
  {
    name: 'moved',
    summary: 'End the hold after a planned move: the club was stopped before the dump, so nothing is missing',
    load: () => import('./commands/moved.js'),
  },
  {
    name: 'hold',
    summary: 'Put the club on hold as after a restore, for a whole machine that was put back from a snapshot',
    load: () => import('./commands/hold.js'),
  },
  {
    name: 'data-key replace',
    summary: 'Give up a data key whose secret is lost for good. It says what will be lost, and asks',
    load: () => import('./commands/data-key-replace.js'),
  },
  {
    name: 'import',
    takes: 'FILE [--members] [--dry-run] [--consent WHERE]',
    summary:
      'Bring a CSV or .xlsx list onto the waitlist, or move members in. WHERE says where they agreed to news',
    load: () => import('./commands/import.js'),
  },
  {
    name: 'demo',
    summary: 'Fill an empty club, or a separate one, with fictional records, and print a sign-in',
    load: () => import('./commands/demo.js'),
  },
  {
    name: 'doctor',
    summary: 'Check the settings, Postgres, the data key, Redis, SMTP and Stripe, and name each remedy',
    load: () => import('./commands/doctor.js'),
  },
];

export async function runCommandLine(words: string[]): Promise<void> {
  if (words.length === 0 || words.includes('--help') || words.includes('-h')) console.log(help());
  else if (words[0] === '--version') console.log(version());
  else await runCommand(words);
}

async function runCommand(words: string[]): Promise<void> {
  const command = commands.find(({ name }) => name.split(' ').every((word, i) => word === words[i]));
  const args = words.slice(command?.name.split(' ').length);
  if (!command || (args.length > 0 && !command.takes)) {
    throw new CommandError(`"${words.join(' ')}" is not a command. \`cart-and-table --help\` lists them.`);
  }

  // React and Express are slow unless NODE_ENV says production. The settings keep what was really given.
  const env = readEnvironment();
  process.env.NODE_ENV = env.NODE_ENV === 'development' ? 'development' : 'production';
  await (await command.load()).run(env, args);
}

function help(): string {
  const rows: [string, string][] = [
    ...commands.map(({ name, takes = '', summary }): [string, string] => [`${name} ${takes}`, summary]),
    ['--help', 'Show this list'],
    ['--version', 'Show the version'],
  ];
  const width = Math.max(...rows.map(([usage]) => usage.length));
  return [
    'Usage: cart-and-table COMMAND\n',
    ...rows.map(([usage, summary]) => `  ${usage.padEnd(width)}  ${summary}`),
    '\nSettings come from the environment, or from .env in the working folder. A local run needs none.',
  ].join('\n');
}

function version(): string {
  return (JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')) as { version: string }).version;
}
