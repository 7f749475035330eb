import { Injectable } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { WaitlistEntry } from './waitlist-entry.entity.js';

/** Those who are in line or invited: `person_id, standing`. */
export const LINE_STANDINGS = `
  SELECT person_id, CASE status WHEN 'confirmed' THEN 'waiting' ELSE 'invited' END AS standing
  FROM subscribers WHERE kind = 'waitlist' AND status IN ('confirmed', 'invited')`;

/** Those who were invited from the line, members by now or not: `person_id, invited_at`. */
export const INVITED_FROM_LINE = `
  SELECT person_id, invited_at FROM subscribers
  WHERE kind = 'waitlist' AND status IN ('invited', 'admitted') AND invited_at IS NOT NULL`;

/** The ways out of the line for one person, whom the caller has locked. */
@Injectable()
export class Admissions {
  /** Gives false when they have no place in line. */
  async invite(transaction: EntityManager, personId: string, at: Date): Promise<boolean> {
    const { affected } = await transaction.update(
      WaitlistEntry,
      { personId, status: 'confirmed' },
      { status: 'invited', invitedAt: at },
    );
    return affected === 1;
  }

  async putBack(transaction: EntityManager, personId: string): Promise<void> {
    await transaction.update(
      WaitlistEntry,
      { personId, status: 'invited' },
      { status: 'confirmed', invitedAt: null },
    );
  }

  /** The entry stays, since it holds their consent to news. */
  async admit(transaction: EntityManager, personId: string): Promise<void> {
    await transaction.update(
      WaitlistEntry,
      { personId, status: In(['confirmed', 'invited']) },
      { status: 'admitted' },
    );
  }
}
