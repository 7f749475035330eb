import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { counted } from '../../club/counted.js';
import type { MemberDetails } from '../../club/member-imports.js';
import { Clock } from '../../config/clock.js';
import { Outbox } from '../../mail/outbox.service.js';
import { lockPeople } from '../../people/locks.js';
import { WaitlistLine } from '../../subscribers/waitlist/line.service.js';
import { detailsIn, isFollowed, memberDetails, type DetailedMember } from './member-details.js';
import { MemberWriter } from './member-writer.service.js';
import { MoveSteps } from './move-steps.service.js';
import { MovedMember } from './moved-member.entity.js';

type UndoneRow = DetailedMember &
  Pick<MovedMember, 'version' | 'replaced' | 'wasInLine' | 'sources' | 'toldAt'>;

/** Takes a move back, whole or not at all. */
@Injectable()
export class MoveUndo {
  constructor(
    private readonly writer: MemberWriter,
    private readonly line: WaitlistLine,
    private readonly steps: MoveSteps,
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  /** Why it can no longer be undone, in words for an operator. */
  async obstacle(manager: EntityManager, importId: string): Promise<string | undefined> {
    const [{ followed, changed }] = await manager.query<[{ followed: number; changed: number }]>(
      `SELECT count(*) FILTER (WHERE ${isFollowed('moved')})::int AS followed,
         count(*) FILTER (WHERE EXISTS (
           SELECT FROM moved_members WHERE membership_id = moved.membership_id AND version > moved.version))::int AS changed
       FROM moved_members AS moved WHERE import_id = $1`,
      [importId],
    );
    if (followed > 0) return `A package or a payment has followed for ${counted(followed, 'member')}.`;
    if (changed > 0)
      return `A later import also describes ${counted(changed, 'member')}. Undo that one first.`;
    return undefined;
  }

  /** Locks its members, so that no package or payment comes between `obstacle` and `undo`. */
  async lock(transaction: EntityManager, importId: string): Promise<void> {
    const people = await transaction.query<{ id: string }[]>(
      'SELECT person_id AS id FROM moved_members JOIN memberships ON id = membership_id WHERE import_id = $1',
      [importId],
    );
    await lockPeople(
      transaction,
      people.map(({ id }) => id),
    );
  }

  /** For a locked move with no obstacle. Gives the people who are members no more. */
  async undo(transaction: EntityManager, importId: string): Promise<string[]> {
    const rows = await transaction.query<UndoneRow[]>(
      `SELECT moved.membership_id AS "membershipId", person_id AS "personId", version, replaced, sources,
         was_in_line AS "wasInLine", told_at AS "toldAt", ${detailsIn('member')} AS details,
         coalesce(
           (SELECT opening FROM moved_members WHERE membership_id = moved.membership_id AND version = moved.version - 1),
           '{"months": 0, "cents": 0}') AS opening
       FROM moved_members AS moved
       JOIN (${memberDetails(this.clock.today().month)}) AS member USING (membership_id) WHERE import_id = $1`,
      [importId],
    );
    const ids = rows.map(({ membershipId }) => membershipId);
    for (const step of this.steps.all) await step.undo(transaction, ids, importId);
    for (const { personId, toldAt } of rows)
      if (toldAt) await this.outbox.cancelAbout(transaction, personId, ['membership-move']);

    const restored = rows.map((row) => ({ ...row, details: detailsBefore(row) }));
    // A subscriber whom the club knew from Stripe had a membership before the move, and has it again.
    const wasAdded = ({ version, replaced }: UndoneRow): boolean => version === 1 && !replaced.since;
    const [added, changed] = [restored.filter(wasAdded), restored.filter((row) => !wasAdded(row))];
    await this.writer.describe(transaction, restored);
    await this.writer.write(transaction, changed, this.clock.now());
    await this.writer.open(transaction, changed, this.clock.now());
    // Such a subscriber's welcome goes with their first paid month.
    await transaction.query(
      `UPDATE memberships SET welcomed = EXISTS (SELECT FROM ledger WHERE membership_id = memberships.id AND kind = 'payment')
       WHERE id = ANY($1)`,
      [changed.flatMap(({ version, membershipId }) => (version === 1 ? membershipId : []))],
    );
    await this.writer.clear(
      transaction,
      added.map(({ membershipId }) => membershipId),
    );
    await this.line.returnToLine(
      transaction,
      added.flatMap(({ personId, wasInLine }) => (wasInLine ? personId : [])),
    );
    await transaction.delete(MovedMember, { importId });
    return added.map(({ personId }) => personId);
  }
}

/** Notes that an operator has written since are theirs, and stay. */
function detailsBefore({ details, replaced, sources, version }: UndoneRow): MemberDetails {
  const before = { ...(version === 1 && { notes: '' }), ...replaced };
  const brought = sources.sheet?.notes ?? '';
  const withoutBrought = (notes: string): string => notes.replace(brought, '').trim();
  const isAsMoved =
    version > 1 ? details.notes.endsWith(brought) : withoutBrought(details.notes) === before.notes;
  return { ...details, ...before, ...(!isAsMoved && { notes: details.notes }) };
}
