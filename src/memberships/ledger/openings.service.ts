import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { lockEveryone, lockPeople } from '../../people/locks.js';
import { fillInOpenings } from '../cashbook/unknown-openings.js';
import { post, type NewLine } from '../cashbook/post.js';
import { worthOfLast } from '../cashbook/shares.js';
import { byMembership, unusedMonthsOf, type UnusedMonths } from './unused-months.js';

/** The months that a member was moved in with. */
export interface Opening {
  membershipId: string;
  months: number;
  /** What all of them are worth, or null when that is not known. */
  cents: number | null;
}

const worthLeft = (left: number, { cents, months }: Omit<Opening, 'membershipId'>): number | null =>
  cents === null ? null : worthOfLast(left, { cents, months });

/** Opening balances: months that were paid for before the club came here. They are prepaid, but not received. */
@Injectable()
export class Openings {
  constructor(private readonly clock: Clock) {}

  /**
   * Opens, corrects or, with no months, undoes each one. The same again changes nothing, and months that were used
   * stay used. The caller has locked these people. The months are theirs from `at`, and the money is booked today.
   */
  async set(transaction: EntityManager, openings: Opening[], at: Date = this.clock.now()): Promise<void> {
    const before = await this.monthsSoFar(transaction, openings);
    // One that is undone before its worth was known never had any.
    const rates = openings
      .filter(({ membershipId }) => before.has(membershipId))
      .flatMap(({ membershipId, cents, months }) =>
        cents === null && months > 0 ? [] : { membershipId, monthlyCents: months && (cents ?? 0) / months },
      );
    await fillInOpenings(transaction, rates);
    const unused = byMembership(await unusedMonthsOf(transaction, [...before.keys()]));

    const [undone, opened]: [UnusedMonths[], Opening[]] = [[], []];
    for (const opening of openings) {
      const { membershipId } = opening;
      const present = unused.get(membershipId)?.find(({ kind }) => kind === 'opening');
      const used = (before.get(membershipId) ?? 0) - (present?.months ?? 0);
      const months = Math.max(0, opening.months - used);
      const cents = worthLeft(months, opening);
      const worth = present?.payment ? worthLeft(present.months, present.payment) : 0;
      if (present?.months === months && (cents === null || cents === worth)) continue;
      if (present) undone.push(present);
      if (months > 0) opened.push({ membershipId, months, cents });
    }
    await this.undo(transaction, undone, at);
    await this.open(transaction, opened, at);
  }

  /** Gives every opening balance whose worth is not known this worth for a month. Gives how many there were. */
  async valueUnknown(transaction: EntityManager, monthlyCents: number): Promise<number> {
    await lockEveryone(transaction);
    const unknown = await transaction.query<{ membershipId: string; personId: string | null }[]>(
      `SELECT DISTINCT membership_id AS "membershipId", person_id AS "personId"
       FROM payments JOIN memberships ON memberships.id = membership_id WHERE cents IS NULL`,
    );
    await lockPeople(
      transaction,
      unknown.flatMap(({ personId }) => personId ?? []),
    );
    await fillInOpenings(
      transaction,
      unknown.map(({ membershipId }) => ({ membershipId, monthlyCents })),
    );
    return unknown.length;
  }

  /** Those of these memberships that have had a package, a payment or any other entry than an opening balance. */
  async followed(manager: EntityManager, membershipIds: string[]): Promise<string[]> {
    const rows = await manager.query<{ id: string }[]>(
      `SELECT DISTINCT membership_id AS id FROM ledger WHERE membership_id = ANY($1) AND kind <> 'opening'`,
      [membershipIds],
    );
    return rows.map(({ id }) => id);
  }

  /** What each member's unused months are worth, for a move to somewhere else. Null when that is not known. */
  async worthLeft(manager: EntityManager, membershipIds: string[]): Promise<Map<string, number | null>> {
    const worth = new Map<string, number | null>(membershipIds.map((id) => [id, 0]));
    for (const { membershipId, payment } of await unusedMonthsOf(manager, membershipIds)) {
      const sum = worth.get(membershipId) ?? null;
      if (payment)
        worth.set(membershipId, sum === null || payment.unearned === null ? null : sum + payment.unearned);
    }
    return worth;
  }

  /** The months, used or not, of those who have had an opening balance. */
  private async monthsSoFar(manager: EntityManager, openings: Opening[]): Promise<Map<string, number>> {
    const rows = await manager.query<{ id: string; months: number }[]>(
      `SELECT membership_id AS id, sum(months)::int AS months FROM ledger
       WHERE membership_id = ANY($1) AND kind = 'opening' GROUP BY membership_id`,
      [openings.map(({ membershipId }) => membershipId)],
    );
    return new Map(rows.map(({ id, months }) => [id, months]));
  }

  private async undo(transaction: EntityManager, unused: UnusedMonths[], at: Date): Promise<void> {
    if (unused.length === 0) return;
    await transaction.query(
      `INSERT INTO ledger (membership_id, source, kind, months, reverses, at)
       SELECT "membershipId", 'undone:' || source, 'opening', -months, source, $2
       FROM json_to_recordset($1) AS given ("membershipId" uuid, source text, months int)`,
      [JSON.stringify(unused), at],
    );
    const line = { kind: 'opening-undone', at: this.clock.now() } as const;
    await post(
      transaction,
      unused.flatMap(({ months, payment }): NewLine[] =>
        payment
          ? [{ ...line, paymentId: payment.id, months, cents: payment.unearned && -payment.unearned }]
          : [],
      ),
    );
  }

  private async open(transaction: EntityManager, openings: Opening[], at: Date): Promise<void> {
    if (openings.length === 0) return;
    const payments = await transaction.query<Pick<Required<NewLine>, 'paymentId' | 'cents' | 'months'>[]>(
      `WITH given AS (
         SELECT *, $3 || "membershipId" AS source
         FROM json_to_recordset($1) AS given ("membershipId" uuid, months int, cents int)
       ), added AS (
         INSERT INTO ledger (membership_id, source, kind, months, at)
         SELECT "membershipId", source, 'opening', months, $2 FROM given
       )
       INSERT INTO payments (source, method, cents, membership_id, pays_for, months)
       SELECT source, 'opening', cents, "membershipId", source, months FROM given WHERE cents IS DISTINCT FROM 0
       RETURNING id AS "paymentId", cents, months`,
      [JSON.stringify(openings), at, `opening:${randomUUID().slice(0, 8)}:`],
    );
    const now = this.clock.now();
    await post(
      transaction,
      payments.map((payment) => ({ kind: 'opening', at: now, ...payment })),
    );
  }
}
