import type { Pool } from 'pg';
import type { DataSource, DataSourceOptions } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { migrations } from '../../migrations/index.js';

/** Short enough that a visitor hears of an outage while they still wait for the answer. */
export const CONNECT_TIMEOUT_MS = 5000;

/** To read a schema, TypeORM sends several queries at once on one connection. pg allows that only as a pipeline. */
export const FOR_COMPARING_SCHEMAS = { pipeline: true };

/** For libraries that take pg's own pool. */
export const poolOf = ({ driver }: DataSource): Pool => (driver as PostgresDriver).master as Pool;

export function connectionOptions(url: string): DataSourceOptions & { type: 'postgres' } {
  return {
    type: 'postgres',
    url,
    applicationName: 'cart-and-table',
    connectTimeoutMS: CONNECT_TIMEOUT_MS,
    migrations,
    synchronize: false,
    installExtensions: false,
    uuidExtension: 'pgcrypto',
  };
}
