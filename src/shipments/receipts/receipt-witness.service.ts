import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Settings } from '../../config/settings.js';
import { askRedis } from '../../database/redis.js';
import { DatabaseMark } from '../../database/restores/database-mark.entity.js';
import type { Receipt } from './receipt.entity.js';

type Named = Pick<Receipt, 'id' | 'number'>;

/**
 * Redis seldom goes back in time together with Postgres, so it notes each receipt's number. It can prove that cards
 * were sent after a backup, and never that none were. While it is down or new, it simply knows nothing.
 */
@Injectable()
export class ReceiptWitness {
  constructor(
    private readonly database: DataSource,
    private readonly settings: Settings,
  ) {}

  async remember({ id, number }: Named): Promise<void> {
    const key = await this.key();
    await askRedis(this.settings.redisUrl, (redis) => redis.hset(key, id, number)).catch(() => undefined);
  }

  /** Awaits each receipt that Redis knows and the database does not. */
  async compare(): Promise<void> {
    const key = await this.key();
    const known = await askRedis(this.settings.redisUrl, (redis) => redis.hgetall(key)).catch(() => ({}));
    await awaitReceipts(
      this.database.manager,
      Object.entries<string>(known).map(([id, number]) => ({ id, number: Number(number) })),
    );
  }

  private async key(): Promise<string> {
    const { clubId } = await this.database.manager.findOneByOrFail(DatabaseMark, { id: 1 });
    return `cart-and-table:receipts:${clubId}`;
  }
}

/** Those that the database has are left as they are. */
export async function awaitReceipts(manager: EntityManager, receipts: Named[]): Promise<void> {
  await manager.query(
    `INSERT INTO receipts (id, number, state)
     SELECT id, number, 'awaited' FROM jsonb_to_recordset($1) AS given (id uuid, number int) ON CONFLICT DO NOTHING`,
    [JSON.stringify(receipts)],
  );
}
