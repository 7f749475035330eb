import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { ASK_FOR_DAYS, type LeaverList, type Renewal } from '../club/membership.js';
import { Clock } from '../config/clock.js';
import type { Person } from '../people/person.entity.js';
import { STANDINGS } from './standings.js';

/** Everyone who is or was a member: `id, person_id, months, renewal`. */
const RENEWALS = `
  SELECT standings.id, person_id, standings.months,
    CASE WHEN renews_at IS NOT NULL THEN 'renews' WHEN state <> 'ended' THEN 'canceled' ELSE 'none' END AS renewal
  FROM (${STANDINGS}) AS standings LEFT JOIN stripe_subscriptions ON stripe_subscriptions.id = subscription_id`;

const BY_HAND = `kind IN ('operator', 'opening')`;

/** Each gives `person_id`. `:askSince` is a parameter. */
const LISTS: Record<LeaverList, string> = {
  // Someone who cancels after their package has no month left, and is still on it until the subscription ends.
  'not-renewing': `SELECT person_id FROM (${RENEWALS}) AS renewals
    WHERE renewal = 'canceled' OR (renewal = 'none' AND months > 0)`,
  'to-ask': `SELECT person_id FROM (
      SELECT id, person_id FROM memberships JOIN ledger_totals ON membership_id = id
      WHERE months = 0 AND last_at > :askSince AND person_id IS NOT NULL
        AND id IN (SELECT membership_id FROM ledger WHERE ${BY_HAND})
        AND NOT EXISTS (SELECT FROM stripe_customers AS customer JOIN stripe_subscriptions ON customer_id = customer.id
          WHERE membership_id = memberships.id AND state <> 'ended')
      OFFSET 0 -- Only the ledgers of those who are left are read.
    ) AS lately
    WHERE (SELECT kind = 'package' AND at > :askSince FROM ledger WHERE membership_id = lately.id ORDER BY id DESC LIMIT 1)
      AND (SELECT ${BY_HAND} FROM ledger WHERE membership_id = lately.id AND months > 0 ORDER BY id DESC LIMIT 1)`,
};

/** Who will not renew, and who paid by hand and has lately had their last package. */
@Injectable()
export class Leavers {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Narrows a query of people, under the alias `row`. */
  narrow(people: SelectQueryBuilder<Person>, list: LeaverList): SelectQueryBuilder<Person> {
    return people.andWhere(`row.id IN (${LISTS[list]})`, this.parameters());
  }

  async count(list: LeaverList, manager: EntityManager = this.database.manager): Promise<number> {
    const counted = await manager
      .createQueryBuilder()
      .select('count(*)::int', 'count')
      .from(`(${LISTS[list]})`, 'leavers')
      .setParameters(this.parameters())
      .getRawOne<{ count: number }>();
    return counted?.count ?? 0;
  }

  /** By person. Someone who never was a member is left out. */
  async renewalsOf(personIds: string[]): Promise<Map<string, Renewal>> {
    const rows = await this.database.query<{ id: string; renewal: Renewal }[]>(
      `SELECT person_id AS id, renewal FROM (${RENEWALS}) AS renewals WHERE person_id = ANY($1)`,
      [personIds],
    );
    return new Map(rows.map(({ id, renewal }) => [id, renewal]));
  }

  private parameters(): { askSince: Date } {
    return { askSince: new Date(this.clock.now().getTime() - ASK_FOR_DAYS * 86_400_000) };
  }
}
