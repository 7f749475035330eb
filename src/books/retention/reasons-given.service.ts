import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Reasons } from '../../../views/components/desk/books/reasons.js';
import { addMonths, monthEnd } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { dayInWords } from '../../memberships/dates.js';
import { CANCELLATIONS, type GivenReason } from '../../memberships/reasons/reasons.js';

const COMMENTS_SHOWN = 30;

/** Why subscriptions stopped. */
@Injectable()
export class ReasonsGiven {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** In this month and the eleven before it. */
  async lastYear(): Promise<Reasons> {
    const from = monthEnd(addMonths(this.clock.today().month, -12));
    const lately = `(${CANCELLATIONS}) AS cancellation WHERE at >= $1`;
    const counts = await this.database.query<Reasons['counts']>(
      `SELECT reason, count(*)::int FROM ${lately} GROUP BY reason ORDER BY reason IS NULL, 2 DESC, reason`,
      [from],
    );
    const comments = await this.database.query<(GivenReason & { personId: string })[]>(
      `SELECT person_id AS "personId", at, reason, comment FROM ${lately} AND comment <> '' ORDER BY at DESC LIMIT $2`,
      [from, COMMENTS_SHOWN],
    );
    return { counts, comments: comments.map(({ at, ...said }) => ({ ...said, day: dayInWords(at) })) };
  }
}
