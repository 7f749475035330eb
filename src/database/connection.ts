import type { DataSourceOptions } from 'typeorm';
import { migrations } from '../../migrations/index.js';

/** Short enough that a visitor hears of an outage while they still wait for the answer. */
export const CONNECT_TIMEOUT_MS = 5000;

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
