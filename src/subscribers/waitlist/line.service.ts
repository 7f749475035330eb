import { Injectable } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { inLineStatuses, WaitlistEntry } from './waitlist-entry.entity.js';

/** Those who are in line or invited: `person_id, standing`. */
export const LINE_STANDINGS = `
  SELECT person_id, CASE status WHEN 'confirmed' THEN 'waiting' ELSE 'invited' END AS standing
  FROM subscribers WHERE kind = 'waitlist' AND status IN ('confirmed', 'invited')`;

/** Those who are in line, and not yet invited from it: `person_id`. */
export const WAITING = `SELECT person_id FROM subscribers WHERE kind = 'waitlist' AND status = 'confirmed'`;

/** Those who were invited from the line, and have not left it as members: `person_id, invited_at`. */
export const STILL_INVITED = `SELECT person_id, invited_at FROM subscribers WHERE kind = 'waitlist' AND status = 'invited'`;

/** Those who were invited from the line, members by now or not: `person_id`. */
export const INVITED_FROM_LINE = `
  SELECT person_id FROM subscribers
  WHERE kind = 'waitlist' AND status IN ('invited', 'admitted') AND invited_at IS NOT NULL`;

/** Moves people through the line: from waiting to invited and back, and out as members. The caller has locked them. */
@Injectable()
export class WaitlistLine {
  constructor(private readonly clock: Clock) {}

  /** Gives those of these people who were still waiting. */
  async markInvited(transaction: EntityManager, personIds: string[]): Promise<string[]> {
    const [marked] = await transaction.query<[{ personId: string }[], number]>(
      `UPDATE subscribers SET status = 'invited', invited_at = $2
       WHERE person_id = ANY($1) AND kind = 'waitlist' AND status = 'confirmed' RETURNING person_id AS "personId"`,
      [personIds, this.clock.now()],
    );
    return marked.map(({ personId }) => personId);
  }

  /** Gives invited people their turn back. */
  async putBack(transaction: EntityManager, personIds: string[]): Promise<void> {
    await transaction.query(
      `UPDATE subscribers SET status = 'confirmed', invited_at = NULL
       WHERE person_id = ANY($1) AND kind = 'waitlist' AND status = 'invited'`,
      [personIds],
    );
  }

  /** As `admit`, for members who are moved in. Gives those who were in line. */
  async admitAll(transaction: EntityManager, personIds: string[]): Promise<string[]> {
    const [admitted] = await transaction.query<[{ personId: string }[], number]>(
      `UPDATE subscribers SET status = 'admitted'
       WHERE person_id = ANY($1) AND kind = 'waitlist' AND status = ANY($2) RETURNING person_id AS "personId"`,
      [personIds, inLineStatuses],
    );
    return admitted.map(({ personId }) => personId);
  }

  /** For those whose move is undone: they have their place, or their invitation, again. */
  async returnToLine(transaction: EntityManager, personIds: string[]): Promise<void> {
    await transaction.query(
      `UPDATE subscribers SET status = CASE WHEN invited_at IS NULL THEN 'confirmed' ELSE 'invited' END
       WHERE person_id = ANY($1) AND kind = 'waitlist' AND status = 'admitted'`,
      [personIds],
    );
  }

  /** For a new member. The entry stays, since it holds their consent to news. */
  async admit(transaction: EntityManager, personId: string): Promise<void> {
    await transaction.update(WaitlistEntry, { personId, status: In(inLineStatuses) }, { status: 'admitted' });
  }
}
