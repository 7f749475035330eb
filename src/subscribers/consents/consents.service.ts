import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Consent } from './consent.entity.js';

export type ConsentChange = Pick<Consent, 'topic' | 'given' | 'wording' | 'source'>;
export type StoredConsent = ConsentChange & Pick<Consent, 'at'>;

/** The record of what each person agreed to, which the club must be able to show. */
@Injectable()
export class Consents {
  constructor(private readonly database: DataSource) {}

  /** Its time is taken now, under the subscriber's lock, so that the rows' order is the order of the changes. */
  async record(transaction: EntityManager, subscriberId: string, change: ConsentChange): Promise<void> {
    await transaction.query(
      `INSERT INTO consents (subscriber_id, topic, given, wording, source, at)
       VALUES ($1, $2, $3, $4, $5, clock_timestamp())`,
      [subscriberId, change.topic, change.given, change.wording, change.source],
    );
  }

  /** Oldest first. */
  async of(subscriberId: string, manager: EntityManager = this.database.manager): Promise<StoredConsent[]> {
    const rows = await manager.find(Consent, { where: { subscriberId }, order: { at: 'ASC', id: 'ASC' } });
    return rows.map(({ topic, given, wording, source, at }) => ({ topic, given, wording, source, at }));
  }

  /** For two entries that become one. */
  async handOver(transaction: EntityManager, fromId: string, toId: string): Promise<void> {
    await transaction.update(Consent, { subscriberId: fromId }, { subscriberId: toId });
  }
}
