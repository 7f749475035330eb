import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Recipients } from '../../mail/mailings.service.js';
import { WANTS_NEWS } from './waitlist-entry.entity.js';

const NEXT = `FROM subscribers WHERE kind = 'waitlist' AND status = 'confirmed' ORDER BY place LIMIT $1`;
const CONSENTING = `FROM subscribers WHERE kind = 'waitlist' AND ${WANTS_NEWS}`;
const RECIPIENT = 'id, link_version, person_id, email';

/** The waitlist as letters see it: whose turn it is, and who wants news. */
@Injectable()
export class Line {
  constructor(private readonly database: DataSource) {}

  async countNext(places: number): Promise<number> {
    const [{ count }] = await this.database.query<[{ count: number }]>(
      `SELECT count(*)::int FROM (SELECT ${NEXT}) AS next`,
      [places],
    );
    return count;
  }

  async countWantingNews(): Promise<number> {
    const [{ count }] = await this.database.query<[{ count: number }]>(`SELECT count(*)::int ${CONSENTING}`);
    return count;
  }

  /** Marks them invited as it gives them. */
  inviteNext(places: number): Recipients {
    return {
      sql: `UPDATE subscribers SET status = 'invited', invited_at = now()
            WHERE id IN (SELECT id ${NEXT} FOR UPDATE) RETURNING ${RECIPIENT}`,
      parameters: [places],
    };
  }

  /** The rows are locked, so that someone who unsubscribes or leaves at this moment is not missed by both sides. */
  wantingNews(): Recipients {
    return { sql: `SELECT ${RECIPIENT} ${CONSENTING} FOR SHARE`, parameters: [] };
  }

  /** Gives these entries their turn back. */
  async putBack(transaction: EntityManager, ids: string[]): Promise<void> {
    await transaction.query(
      `UPDATE subscribers SET status = 'confirmed', invited_at = NULL WHERE id = ANY($1)`,
      [ids],
    );
  }
}
