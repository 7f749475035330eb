import { Injectable } from '@nestjs/common';
import type pg from 'pg';
import { DataSource, type AfterQueryEvent, type EntitySubscriberInterface } from 'typeorm';

/**
 * Closes a connection whose query timed out. pg only stops waiting, and the ROLLBACK that follows times out
 * unsent, so the pool would hand out a half-done transaction for the next request to commit.
 */
@Injectable()
export class StuckConnections implements EntitySubscriberInterface {
  constructor(database: DataSource) {
    database.subscribers.push(this);
  }

  afterQuery({ error, queryRunner }: AfterQueryEvent): Promise<void> | undefined {
    if (!(error instanceof Error) || error.message !== 'Query read timeout') return undefined;
    return queryRunner.connect().then((client: pg.Client) => void client.end());
  }
}
