import pg from 'pg';
import type { Settings } from '../../config/settings.js';
import { DataKey } from '../../database/data-key.js';
import { spareKeyOf } from '../../database/restores/backup-keys.js';
import { requireDatabase } from '../checks.js';
import { CommandError } from '../command-error.js';
import { onStop } from '../lifetime.js';
import { PostgresTools } from './postgres-tools.js';

/** `unused`: the club's tables, before anyone is in them. `foreign`: some other program's. */
export type Contents = 'nothing' | 'unused' | 'club' | 'foreign';

/** Where a release has kept people. Every other record needs one of them: an operator, at the least. */
const PEOPLE_TABLES = ['people', 'accounts', 'subscribers'];

/** The database as it is, of any version. Unlike the app, this migrates nothing, so a backup can precede an upgrade. */
export class ClubDatabase {
  private constructor(
    private readonly client: pg.Client,
    readonly tools: PostgresTools,
  ) {}

  static async open(settings: Settings): Promise<ClubDatabase> {
    await requireDatabase(settings);
    const [client, other] = [await connect(settings), await connect(settings)];
    if (await shareSessions(client, other)) {
      throw new CommandError(
        'DATABASE_URL leads to a pooler in transaction mode, where Postgres’s tools would leave their settings on the club’s connections. Run this with the URL of Postgres itself.',
      );
    }
    const { rows } = await client.query<{ server_version: string }>('SHOW server_version');
    const version = parseInt(rows[0]?.server_version ?? '');
    return new ClubDatabase(client, PostgresTools.find(settings.databaseUrl, version));
  }

  async query<Row extends object>(sql: string, values: unknown[] = []): Promise<Row[]> {
    return (await this.client.query<Row>(sql, values)).rows;
  }

  async tables(): Promise<string[]> {
    const rows = await this.query<{ name: string }>(
      `SELECT relname AS name FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p')
         AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')`,
    );
    return rows.map(({ name }) => name);
  }

  async contents(): Promise<Contents> {
    const tables = await this.tables();
    if (tables.length === 0) return 'nothing';
    if (!['migrations', 'subscribers', 'outbox'].every((name) => tables.includes(name))) return 'foreign';
    for (const table of PEOPLE_TABLES.filter((name) => tables.includes(name)))
      if ((await this.query(`SELECT FROM ${table} LIMIT 1`)).length > 0) return 'club';
    return 'unused';
  }

  /** The data key, once for each secret that opens it. The earliest release had none. */
  async wrappedKeys(): Promise<string[]> {
    if (!(await this.tables()).includes('data_key')) return [];
    return (await this.query<{ wrapped: string[] }>('SELECT wrapped FROM data_key'))[0]?.wrapped ?? [];
  }

  /** Undefined when these secrets do not open the data key. */
  async spareKey(secrets: readonly string[]): Promise<string | undefined> {
    const dataKey = DataKey.from(await this.wrappedKeys(), secrets);
    return dataKey.isOpen ? spareKeyOf(dataKey) : undefined;
  }

  /** Each process asks Postgres something every 2 seconds. A pooler's connection may outlive it, but then lies idle. */
  async isInUse(): Promise<boolean> {
    const users = await this.query(
      `SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'cart-and-table'
         AND (state <> 'idle' OR state_change > now() - interval '10 seconds')`,
    );
    return users.length > 0;
  }
}

async function connect({ databaseUrl }: Settings): Promise<pg.Client> {
  // A lost connection also fails the next query, which reports it.
  const client = new pg.Client(databaseUrl).on('error', () => undefined);
  await client.connect();
  onStop(() => client.end());
  return client;
}

/** Two connections to Postgres itself keep a session each. Through such a pooler they share one, or move between them. */
async function shareSessions(...clients: pg.Client[]): Promise<boolean> {
  const sessions = clients.map(() => new Set<number | undefined>());
  for (let round = 0; round < 5; round++) {
    for (const [index, client] of clients.entries()) {
      const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
      sessions[index]?.add(rows[0]?.pid);
    }
  }
  const all = sessions.flatMap((pids) => [...pids]);
  return all.length > clients.length || new Set(all).size < clients.length;
}
