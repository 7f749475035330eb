import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline, type Readable, type Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { CommandError } from '../command-error.js';
import { onStop } from '../lifetime.js';
import { POSTGRES } from '../local/postgres.js';
import { copiesOf } from '../local/programs.js';

const TOOLS = ['pg_dump', 'pg_restore', 'psql'] as const;
type Tool = (typeof TOOLS)[number];

export interface RunningTool {
  stdin: Writable;
  stdout: Readable;
  /** Gives what the tool complained of, or undefined when it succeeded. */
  failure: Promise<string | undefined>;
}

/** Postgres's own programs, pointed at the club's database. */
export class PostgresTools {
  private constructor(
    private readonly folder: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** The server's own version where that is installed, and else the next newer: an older one refuses the server. */
  static find(databaseUrl: string, serverVersion: number): PostgresTools {
    const [nearest] = [...copiesOf(POSTGRES), ...copiesOf({ ...POSTGRES, command: 'pg_dump' })]
      .map((program) => dirname(program))
      .filter((folder) => TOOLS.every((tool) => existsSync(join(folder, tool))))
      .map((folder) => ({ folder, version: versionIn(folder) }))
      .filter(({ version }) => version >= serverVersion)
      .sort((a, b) => a.version - b.version);
    if (nearest) return new PostgresTools(nearest.folder, { ...process.env, ...loginOf(databaseUrl) });
    throw new CommandError(
      `This needs pg_dump, pg_restore and psql of Postgres ${serverVersion} or later. Install postgresql-client-${serverVersion} with apt-get, or postgresql@${serverVersion} with Homebrew.`,
    );
  }

  /** Input that fails midway ends there, and the tool then says that it is cut short. */
  start(tool: Tool, args: string[], input?: Readable): RunningTool {
    const child = spawn(join(this.folder, tool), args, { env: this.env });
    onStop(() => child.kill());
    child.stdin.on('error', () => undefined); // A tool that stops reading says why on stderr.
    if (input) pipeline(input, child.stdin, () => undefined);
    const failure = Promise.all([text(child.stderr), once(child, 'close')]).then(([complaint]) =>
      child.exitCode === 0 ? undefined : complaint.trim() || `${tool} was cut off.`,
    );
    return { stdin: child.stdin, stdout: child.stdout, failure };
  }

  /** Gives all that the tool prints. @throws CommandError, which begins with `whenFailed`. */
  async run(tool: Tool, args: string[], input: Readable, whenFailed: string): Promise<string> {
    const { stdout, failure } = this.start(tool, args, input);
    const [output, complaint] = await Promise.all([text(stdout), failure]);
    if (complaint) throw new CommandError(`${whenFailed}\n${complaint}`);
    return output;
  }
}

function versionIn(folder: string): number {
  const { stdout } = spawnSync(join(folder, 'pg_dump'), ['--version']);
  return Number(/\d+/.exec(String(stdout))?.[0]);
}

/** As environment variables, since every user of a machine can read a command's arguments. */
export function loginOf(databaseUrl: string): NodeJS.ProcessEnv {
  const { host, port, user, password, database, ssl } = new pg.Client(databaseUrl);
  const options = new URLSearchParams(databaseUrl.split('?')[1]);
  // The app verifies a server by the usual authorities. These tools look only in the home folder, unless told.
  const { PGSSLROOTCERT, NODE_EXTRA_CA_CERTS } = process.env;
  const authorities =
    options.get('sslmode') === 'verify-full' && (PGSSLROOTCERT ?? NODE_EXTRA_CA_CERTS ?? 'system');
  const login = {
    PGHOST: host,
    PGPORT: String(port),
    PGUSER: user,
    PGPASSWORD: password,
    PGDATABASE: database,
    PGCONNECT_TIMEOUT: '10',
    // Only the app's own driver knows `no-verify`, which these tools call `require`.
    PGSSLMODE: options.get('sslmode')?.replace('no-verify', 'require') ?? (ssl && 'require'),
    PGSSLROOTCERT: options.get('sslrootcert') ?? authorities,
    PGSSLCERT: options.get('sslcert'),
    PGSSLKEY: options.get('sslkey'),
  };
  return Object.fromEntries(Object.entries(login).filter((entry): entry is [string, string] => !!entry[1]));
}
