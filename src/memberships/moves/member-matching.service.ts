import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { ErasedAddresses } from '../../people/erased-addresses.service.js';
import { customerAddresses, lockKnownPeople, type KnownPerson } from './known-people.js';
import type { MemberRow } from './member-row.js';

export interface MatchedRow<Row> {
  row: Row;
  /** The member's address. It is not the row's where they were found under another. */
  email: string;
  known?: KnownPerson;
}

export interface LeftOut<Row> {
  /** Their Stripe id is that of someone who was erased. */
  erased: Row[];
  /** Rows that cannot be given to one member. */
  clashes: { row: Row; reason: string }[];
}

/** Finds the member whom a row describes: by Stripe's id, by their address, or by one that they had before. */
@Injectable()
export class MemberMatching {
  constructor(
    private readonly addresses: ErasedAddresses,
    private readonly clock: Clock,
  ) {}

  /** Locks those whom it finds. */
  async match<Row extends MemberRow>(
    transaction: EntityManager,
    rows: Row[],
  ): Promise<LeftOut<Row> & { matched: MatchedRow<Row>[] }> {
    const listed = new Set(rows.map(({ email }) => email));
    const owners = await customerAddresses(transaction, rows);
    const changed = await this.addresses.followChanges(transaction, [...listed]);
    const emails = [...listed, ...owners.values(), ...changed.values()].filter((email) => email !== null);
    const people = await lockKnownPeople(transaction, emails, this.clock.today().month);
    const isMember = (email = ''): boolean => Boolean(people.get(email)?.details);

    const matched = new Map<string, MatchedRow<Row>>();
    const leftOut: LeftOut<Row> = { erased: [], clashes: [] };
    for (const row of rows) {
      const found = new Set(
        row.customerIds.map((id) => owners.get(id)).filter((owner) => owner !== undefined),
      );
      const present = changed.get(row.email);
      const [email = present && isMember(present) && !isMember(row.email) ? present : row.email] = found;
      if (email === null) leftOut.erased.push(row);
      else if (found.size > 1 || (email !== row.email && isMember(row.email)))
        leftOut.clashes.push({ row, reason: 'Its Stripe customer id belongs to another member' });
      else if (email !== row.email && (listed.has(email) || matched.has(email)))
        leftOut.clashes.push({ row, reason: 'Another row describes the same member, under another address' });
      else matched.set(email, { row, email, known: people.get(email) });
    }
    return { matched: [...matched.values()], ...leftOut };
  }
}
