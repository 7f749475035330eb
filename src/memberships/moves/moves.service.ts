import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Outbox } from '../../mail/outbox.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { PeopleInBulk } from '../../people/people-in-bulk.service.js';
import { WaitlistLine } from '../../subscribers/waitlist/line.service.js';
import { OPEN_INVITATIONS } from '../standings.js';
import { MemberMatching, type LeftOut, type MatchedRow } from './member-matching.service.js';
import type { DetailedMember } from './member-details.js';
import type { MemberRow } from './member-row.js';
import { MemberWriter } from './member-writer.service.js';
import { MoveSteps, type Move } from './move-steps.service.js';
import { effectOf, type RowEffect } from './row-effect.js';

const MANY_ROWS = 200;
const JOINED_TABLES =
  'people (id), memberships, ledger (membership_id), ledger_totals, moved_members (membership_id), stripe_customers, stripe_subscriptions';

export type WrittenRow<Row> = MatchedRow<Row> & RowEffect & DetailedMember;

export interface Written<Row> extends LeftOut<Row> {
  rows: WrittenRow<Row>[];
}

/** Months that are worth nothing are not written in the books. */
const worthNothing = ({ membershipId, personId, details, opening }: DetailedMember): DetailedMember => ({
  membershipId,
  personId,
  details,
  opening: { months: opening.months, cents: 0 },
});

/** Moves members in, all in the caller's transaction, which holds `lockEveryone`. Nobody is mailed. */
@Injectable()
export class Moves {
  constructor(
    private readonly matching: MemberMatching,
    private readonly people: PeopleInBulk,
    private readonly line: WaitlistLine,
    private readonly writer: MemberWriter,
    private readonly steps: MoveSteps,
    private readonly outbox: Outbox,
    private readonly offer: CurrentOffer,
  ) {}

  /** Each row has an address and Stripe ids of its own. */
  async write<Row extends MemberRow>(
    transaction: EntityManager,
    given: Row[],
    move: Move,
  ): Promise<Written<Row>> {
    // Postgres caches its query plans for foreign key checks. One made while a table was small scans the whole table.
    await transaction.query('DISCARD PLANS');
    const { matched, ...leftOut } = await this.matching.match(transaction, given);
    const planned = matched.map(({ row, email, known }) => ({
      row,
      email,
      known,
      ...effectOf(row, known, move, this.offer.now),
    }));

    const added = await this.people.findOrAdd(
      transaction,
      planned.flatMap(({ known, email, details: { name, notes } }) =>
        known ? [] : { email, name, notes, keywords: '' },
      ),
    );
    const addedIds = new Map(added.map(({ email, id }) => [email, id]));
    const rows = planned.map((one) => ({
      personId: one.known?.personId ?? addedIds.get(one.email) ?? '',
      membershipId: one.known?.membershipId ?? randomUUID(),
      ...one,
    }));
    const stored = rows.filter(({ sources }) => sources);
    await this.store(transaction, stored, move);
    for (const step of this.steps.all) await step.write(transaction, rows, move);
    await this.writer.open(transaction, move.isRehearsal ? stored.map(worthNothing) : stored, move.at);
    // Postgres may still take these tables for empty, and would then read all of one for each row of another.
    if (stored.length > MANY_ROWS) await transaction.query(`ANALYZE ${JOINED_TABLES}`);
    return { rows, ...leftOut };
  }

  private async store(transaction: EntityManager, rows: WrittenRow<unknown>[], move: Move): Promise<void> {
    const known = rows.filter((row) => row.known);
    const joining = known.flatMap((row) => (row.known?.details ? [] : row.personId));
    await this.withdrawInvitations(transaction, joining);
    const fromLine = new Set(await this.line.admitAll(transaction, joining));
    await this.writer.describe(transaction, known);
    await this.writer.write(transaction, rows, move.at);
    if (move.isRehearsal) return;

    const records = rows.map(({ membershipId, personId, known, sources, details, opening, replaced }) => ({
      membership_id: membershipId,
      version: (known?.move?.version ?? 0) + 1,
      sources,
      plan_id: details.planId,
      paid_cents: details.paidCents,
      paid_months: details.paidMonths,
      customer_ids: details.customerIds,
      opening,
      replaced,
      was_in_line: fromLine.has(personId),
    }));
    const columns =
      'membership_id, version, sources, plan_id, paid_cents, paid_months, customer_ids, opening, replaced, was_in_line';
    await transaction.query(
      `INSERT INTO moved_members (import_id, ledger_at, ${columns})
       SELECT $1, (SELECT coalesce(max(id), 0) FROM ledger), ${columns}
       FROM json_populate_recordset(NULL::moved_members, $2)`,
      [move.importId, JSON.stringify(records)],
    );
  }

  /** An invitation that has yet to leave would ask a member to join. */
  private async withdrawInvitations(transaction: EntityManager, personIds: string[]): Promise<void> {
    const invited = await transaction.query<{ id: string }[]>(
      `SELECT DISTINCT person_id AS id FROM (${OPEN_INVITATIONS}) AS invited WHERE person_id = ANY($1)`,
      [personIds],
    );
    for (const { id } of invited)
      await this.outbox.cancelAbout(transaction, id, ['membership-invitation', 'membership-reminder']);
  }
}
