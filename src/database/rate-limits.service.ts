import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { QueryConfig } from 'pg';
import { RateLimiterMemory, RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { DataSource, LessThan } from 'typeorm';
import { poolOf } from './connection.js';
import { RateLimit } from './rate-limit.entity.js';
import { Pruning } from './pruning.service.js';

export interface Limit {
  /** Counts one use. Returns 0 while `key` is within the limit, and otherwise the seconds to wait. */
  use(key: string): Promise<number>;
  /** Takes one use back. */
  refund(key: string): Promise<unknown>;
  reset(key: string): Promise<unknown>;
}

/**
 * Limits shared by every process, through Postgres. While Postgres is down each process counts alone.
 * Never use one inside a transaction: it takes a second connection, and a full pool would deadlock.
 */
@Injectable()
export class RateLimits {
  constructor(
    private readonly database: DataSource,
    pruning: Pruning,
  ) {
    pruning.add('expired rate limits', () =>
      database.manager.delete(RateLimit, { expire: LessThan(String(Date.now())) }),
    );
  }

  limit(name: string, { uses, seconds }: { uses: number; seconds: number }): Limit {
    const rule = { keyPrefix: name, points: uses, duration: seconds };
    const limiter = new RateLimiterPostgres({
      ...rule,
      // The library names its statements, which a pooler in transaction mode cannot keep. So the name is left out.
      storeClient: { query: ({ text, values }: QueryConfig) => poolOf(this.database).query(text, values) },
      storeType: 'pool',
      tableName: 'rate_limits',
      tableCreated: true,
      clearExpiredByTimeout: false,
      insuranceLimiter: new RateLimiterMemory(rule),
    });
    return {
      use: (key) => limiter.consume(digest(key)).then(() => 0, secondsToWait),
      refund: (key) => limiter.reward(digest(key)),
      reset: (key) => limiter.delete(digest(key)),
    };
  }
}

/** Keys hold IP and email addresses, so only a digest is stored. It also always fits the column. */
const digest = (key: string): string => createHash('sha256').update(key).digest('base64url');

function secondsToWait(refusal: unknown): number {
  if (!(refusal instanceof RateLimiterRes)) throw refusal;
  return Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
}
