import { Injectable } from '@nestjs/common';
import pg from 'pg';
import { DataSource, QueryFailedError } from 'typeorm';
import { Settings } from '../config/settings.js';
import { askRedis } from './redis.js';

export const whenFull = {
  postgres: {
    fault: 'Postgres takes no more writes: its disk is full, or its host has made it read-only.',
    remedy: 'Give it more disk space. Until then forms are not saved, and no card is sent.',
  },
  redis: {
    fault: 'Redis is at its maxmemory, and takes no more mail.',
    remedy: 'Give it more memory. Until then mail is kept safe in Postgres, but none leaves.',
  },
};

const DISK_FULL = '53100';
const FRESH_FOR_MS = 5000;

/**
 * SQL cannot ask how much space is free, and a small write may fit in a page that exists. So this makes Postgres
 * spill about 140 KB to a temporary file, which takes no privilege and leaves nothing behind.
 */
export async function isPostgresFull(database: DataSource): Promise<boolean> {
  try {
    return await database.transaction(async (transaction) => {
      await transaction.query(`SET LOCAL work_mem = '64kB'`);
      const [{ isReadOnly }] = await transaction.query<[{ isReadOnly: boolean }]>(
        `SELECT count(*), current_setting('transaction_read_only')::boolean AS "isReadOnly" FROM generate_series(1, 10000)`,
      );
      return isReadOnly;
    });
  } catch (error) {
    const cause: unknown = error instanceof QueryFailedError && error.driverError;
    return cause instanceof pg.DatabaseError && cause.code === DISK_FULL;
  }
}

/** At `maxmemory`, Redis still answers a PING, and refuses any command that could take more. */
export const isRedisFull = (url: string): Promise<boolean> =>
  askRedis(url, (redis) => redis.set('cart-and-table:probe', '', 'XX')).then(
    () => false,
    (error: unknown) => error instanceof Error && error.message.startsWith('OOM'),
  );

export interface Fullness {
  postgres: boolean;
  redis: boolean;
}

export const fullStores = (fullness: Fullness): { fault: string; remedy: string }[] =>
  (['postgres', 'redis'] as const).filter((store) => fullness[store]).map((store) => whenFull[store]);

/** Whether Postgres or Redis is out of room. One that is down is not full. Callers share an answer for a few seconds. */
@Injectable()
export class Storage {
  private last?: { at: number; answer: Promise<Fullness> };

  constructor(
    private readonly database: DataSource,
    private readonly settings: Settings,
  ) {}

  fullness(): Promise<Fullness> {
    if (!this.last || performance.now() - this.last.at > FRESH_FOR_MS)
      this.last = { at: performance.now(), answer: this.ask() };
    return this.last.answer;
  }

  private async ask(): Promise<Fullness> {
    const [postgres, redis] = await Promise.all([
      isPostgresFull(this.database),
      isRedisFull(this.settings.redisUrl),
    ]);
    return { postgres, redis };
  }
}
