import { Injectable } from '@nestjs/common';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { stillLeaving } from '../../mail/mailings.service.js';
import { inLineStatuses, WaitlistEntry, type EntryStatus } from './waitlist-entry.entity.js';

/** Those who are in line or invited: `person_id, standing`. */
export const LINE_STANDINGS = `
  SELECT person_id, CASE status WHEN 'confirmed' THEN 'waiting' ELSE 'invited' END AS standing
  FROM subscribers WHERE kind = 'waitlist' AND status IN ('confirmed', 'invited')`;

/** Those who are in line, and not yet invited from it: `person_id`. */
export const WAITING = `SELECT person_id FROM subscribers WHERE kind = 'waitlist' AND status = 'confirmed'`;

/** Those who were invited from the line, and have not left it as members: `person_id, invited_at`. */
export const STILL_INVITED = `SELECT person_id, invited_at FROM subscribers WHERE kind = 'waitlist' AND status = 'invited'`;

/**
 * The waiting whom the club may invite by itself at the time `$1`: `person_id, email, place`. Someone whose last
 * invitation did not arrive keeps their turn, and is passed over until its week is up.
 */
export const AWAITING_A_PLACE = `
  SELECT person_id, email, place FROM subscribers
  WHERE kind = 'waitlist' AND status = 'confirmed' AND (reserved_until IS NULL OR reserved_until <= $1)
    AND id NOT IN (${stillLeaving('letter-invitation')})`;

/** The invited whose place is kept for a time only: `person_id, email, until`. */
export const RESERVATIONS = `
  SELECT person_id, email, reserved_until AS until FROM subscribers
  WHERE status = 'invited' AND reserved_until IS NOT NULL`;

/** The other invited, whose place is kept for good: `person_id`. */
export const OPEN_ENDED = `
  SELECT person_id FROM subscribers WHERE kind = 'waitlist' AND status = 'invited' AND reserved_until IS NULL`;

/** Those who were invited from the line, members by now or not: `person_id`. */
export const INVITED_FROM_LINE = `
  SELECT person_id FROM subscribers
  WHERE kind = 'waitlist' AND status IN ('invited', 'lapsed', 'admitted') AND invited_at IS NOT NULL`;

const NOT_ADMITTED: EntryStatus[] = [...inLineStatuses, 'lapsed'];

/** Moves people through the line: from waiting to invited and back, and out as members. The caller has locked them. */
@Injectable()
export class WaitlistLine {
  constructor(private readonly clock: Clock) {}

  async statusOf(manager: EntityManager, personId: string): Promise<EntryStatus | undefined> {
    return (await manager.findOneBy(WaitlistEntry, { personId }))?.status;
  }

  /** Gives those of these people who were still waiting, or had let an invitation lapse. */
  async markInvited(transaction: EntityManager, personIds: string[]): Promise<string[]> {
    const [marked] = await transaction.query<[{ personId: string }[], number]>(
      `UPDATE subscribers SET status = 'invited', invited_at = $2, reserved_until = NULL
       WHERE person_id = ANY($1) AND kind = 'waitlist' AND status IN ('confirmed', 'lapsed')
       RETURNING person_id AS "personId"`,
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
      [personIds, NOT_ADMITTED],
    );
    return admitted.map(({ personId }) => personId);
  }

  /** For those whose move is undone: they have their place again, or their invitation unless its week is up. */
  async returnToLine(transaction: EntityManager, personIds: string[]): Promise<void> {
    await transaction.query(
      `UPDATE subscribers
       SET status = CASE WHEN invited_at IS NULL THEN 'confirmed' WHEN reserved_until <= $2 THEN 'lapsed' ELSE 'invited' END
       WHERE person_id = ANY($1) AND kind = 'waitlist' AND status = 'admitted'`,
      [personIds, this.clock.now()],
    );
  }

  async reserve(transaction: EntityManager, personId: string, until: Date): Promise<void> {
    await transaction.update(WaitlistEntry, { personId, status: 'invited' }, { reservedUntil: until });
  }

  /** Gives false unless they are waiting, and their last invitation was the club's own and did not arrive. */
  async stopPassingOver(transaction: EntityManager, personId: string): Promise<boolean> {
    const passedOver = { personId, status: 'confirmed', reservedUntil: Not(IsNull()) } as const;
    const { affected } = await transaction.update(WaitlistEntry, passedOver, {
      reservedUntil: this.clock.now(),
    });
    return affected === 1;
  }

  async markLapsed(transaction: EntityManager, personId: string): Promise<void> {
    await transaction.update(WaitlistEntry, { personId, status: 'invited' }, { status: 'lapsed' });
  }

  /** Gives false unless their invitation had lapsed. */
  async returnLapsed(transaction: EntityManager, personId: string): Promise<boolean> {
    const back = { status: 'confirmed', invitedAt: null, reservedUntil: null } as const;
    const { affected } = await transaction.update(WaitlistEntry, { personId, status: 'lapsed' }, back);
    return affected === 1;
  }

  /** For a new member. The entry stays, since it holds their consent to news. */
  async admit(transaction: EntityManager, personId: string): Promise<void> {
    await this.admitAll(transaction, [personId]);
  }
}
