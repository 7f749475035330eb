import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Pruning } from '../database/pruning.service.js';
import type { Subscriber } from './subscriber.entity.js';

export interface Tally {
  kind: Subscriber['kind'];
  status: string;
  /** Null for applications. */
  plan: string | null;
  /** The Portland date on which the records were made, as YYYY-MM-DD. Null once that is long ago. */
  day: string | null;
  count: number;
}

const DAYS_KEPT_APART = 40;
const FOLD_AFTER_CHANGES = 500;

/**
 * Counts of subscribers that cost the same however many there are. Triggers append each change to
 * `subscriber_tallies`, and the changes are folded together from time to time.
 */
@Injectable()
export class Tallies {
  constructor(
    private readonly database: DataSource,
    pruning: Pruning,
  ) {
    pruning.add('subscriber tallies', () => this.fold());
  }

  async all(): Promise<Tally[]> {
    const tallies = await this.database.query<(Tally & { changes: number })[]>(
      `SELECT kind, status, plan, to_char(day, 'YYYY-MM-DD') AS day, sum(change)::int AS count, count(*)::int AS changes
       FROM subscriber_tallies GROUP BY kind, status, plan, day`,
    );
    if (tallies.reduce((sum, { changes }) => sum + changes - 1, 0) > FOLD_AFTER_CHANGES) await this.fold();
    return tallies;
  }

  private async fold(): Promise<void> {
    await this.database.query(
      `WITH changes AS (DELETE FROM subscriber_tallies RETURNING *)
       INSERT INTO subscriber_tallies
       SELECT kind, status, plan, CASE WHEN day > current_date - ${DAYS_KEPT_APART} THEN day END, sum(change)
       FROM changes GROUP BY 1, 2, 3, 4 HAVING sum(change) <> 0`,
    );
  }
}
