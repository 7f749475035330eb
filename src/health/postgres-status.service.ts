import { Injectable } from '@nestjs/common';
import pTimeout from 'p-timeout';
import pg from 'pg';
import { DataSource } from 'typeorm';
import { Settings } from '../config/settings.js';

const POOL_WAIT_MS = 500;
const PROBE_TIMEOUT_MS = 2000;
const TOO_MANY_CONNECTIONS = '53300';

/** Tells a Postgres that is down from a pool whose connections are all in use. */
@Injectable()
export class PostgresStatus {
  private probing?: Promise<boolean>;

  constructor(
    private readonly database: DataSource,
    private readonly settings: Settings,
  ) {}

  async check(): Promise<'up' | 'busy' | 'down'> {
    const pooled = pTimeout(this.database.query('SELECT 1'), { milliseconds: POOL_WAIT_MS });
    if (await pooled.catch(() => false)) return 'up';
    // Checks that overlap share one connection.
    this.probing ??= this.answersOutsidePool().finally(() => (this.probing = undefined));
    return (await this.probing) ? 'busy' : 'down';
  }

  private async answersOutsidePool(): Promise<boolean> {
    const client = new pg.Client({
      connectionString: this.settings.databaseUrl,
      connectionTimeoutMillis: PROBE_TIMEOUT_MS,
      query_timeout: PROBE_TIMEOUT_MS,
    });
    client.on('error', () => undefined); // The call in progress rejects with it too.
    try {
      await client.connect();
      await client.query('SELECT 1');
      return true;
    } catch (error) {
      return error instanceof pg.DatabaseError && error.code === TOO_MANY_CONNECTIONS;
    } finally {
      void client.end();
    }
  }
}
