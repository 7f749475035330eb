import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';

/** Inviting entries by letter, many at a time. The caller has locked their people. */
@Injectable()
export class Line {
  constructor(private readonly clock: Clock) {}

  /** Gives the ids of those who were still in line. */
  async markInvited(transaction: EntityManager, ids: string[]): Promise<string[]> {
    const [marked] = await transaction.query<[{ id: string }[], number]>(
      `UPDATE subscribers SET status = 'invited', invited_at = $2 WHERE id = ANY($1) AND status = 'confirmed' RETURNING id`,
      [ids, this.clock.now()],
    );
    return marked.map(({ id }) => id);
  }

  /** Gives these entries their turn back. */
  async putBack(transaction: EntityManager, ids: string[]): Promise<void> {
    await transaction.query(
      `UPDATE subscribers SET status = 'confirmed', invited_at = NULL WHERE id = ANY($1) AND status = 'invited'`,
      [ids],
    );
  }
}
