import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Activity } from '../../activity/activity.service.js';
import { Clock } from '../../config/clock.js';
import { Hold } from '../../database/restores/hold.service.js';
import { LongWork } from '../../jobs/long-work.service.js';
import { Schedules } from '../../jobs/schedules.service.js';
import { isListed } from '../../mail/do-not-mail/listing.entity.js';
import { Switchboard } from '../../offer/switchboard.service.js';
import { lockPeople, lockPerson } from '../../people/locks.js';
import { Joining } from '../../subscribers/waitlist/joining.service.js';
import { AWAITING_A_PLACE, WAITING, WaitlistLine } from '../../subscribers/waitlist/line.service.js';
import { Invitations } from '../invitations.service.js';
import { Standings } from '../standings.service.js';
import { MAY_STAY, MEMBERS, OPEN_INVITATIONS } from '../standings.js';
import { Enrollment } from './enrollment.entity.js';
import { MAY_PAY, OpenPages } from './open-pages.service.js';
import { Reservations } from './reservations.service.js';
import { ReturningMembers } from './returning-members.service.js';

const PLACES_WORK = 'places';

/** How many are invited in one transaction. */
const BATCH = 100;

/** Those in line at the time `$1` whom an invitation can reach, and who have none already. */
const CAN_BE_INVITED = `(${AWAITING_A_PLACE}) AS waiting
  WHERE NOT ${isListed('waiting.email')}
    AND NOT EXISTS (SELECT FROM memberships WHERE person_id = waiting.person_id AND invited_at IS NOT NULL)`;

const NEXT_IN_LINE = `SELECT person_id AS id FROM ${CAN_BE_INVITED} ORDER BY place LIMIT $2`;

const PASSED_OVER = `
  SELECT ((SELECT count(*) FROM (${WAITING}) AS waiting) - (SELECT count(*) FROM ${CAN_BE_INVITED}))::int AS count`;

/** One statement, so that someone who is just becoming a member counts as exactly one of the two. */
const TAKEN = `
  SELECT count(*)::int AS taken FROM (${MEMBERS} UNION SELECT person_id FROM (${OPEN_INVITATIONS}) AS open
    UNION ${MAY_PAY} UNION ${MAY_STAY}) AS people`;

const UNDECIDED = `SELECT count(*)::int AS count FROM (${MAY_STAY} EXCEPT ${MEMBERS}) AS people`;

export type EnrollmentTerms = Pick<Enrollment, 'places' | 'message'>;

/** Invites the next in line whenever members and open invitations are fewer than the club's places. */
@Injectable()
export class Places {
  constructor(
    private readonly database: DataSource,
    private readonly invitations: Invitations,
    private readonly reservations: Reservations,
    private readonly returning: ReturningMembers,
    private readonly openPages: OpenPages,
    private readonly standings: Standings,
    private readonly line: WaitlistLine,
    private readonly switchboard: Switchboard,
    private readonly longWork: LongWork,
    private readonly activity: Activity,
    private readonly hold: Hold,
    private readonly clock: Clock,
    schedules: Schedules,
    joining: Joining,
  ) {
    longWork.register(PLACES_WORK, () => this.fill());
    schedules.handle('places', () => this.turnOver());
    joining.afterConfirming((transaction, personId) => this.inviteIfFirst(transaction, personId));
  }

  terms(manager: EntityManager = this.database.manager): Promise<EnrollmentTerms> {
    return manager.findOneByOrFail(Enrollment, { id: true });
  }

  /** Makes all who fill places, or change their number, take turns. */
  lock(transaction: EntityManager): Promise<EnrollmentTerms> {
    return transaction.findOneOrFail(Enrollment, {
      where: { id: true },
      lock: { mode: 'pessimistic_write' },
    });
  }

  async set(transaction: EntityManager, terms: EnrollmentTerms): Promise<void> {
    await transaction.update(Enrollment, { id: true }, terms);
    await this.switchboard.set(transaction, 'places', terms.places > 0);
    await this.longWork.request(transaction, PLACES_WORK);
  }

  /** Members, open invitations, and whoever else could still pay. */
  async taken(manager: EntityManager = this.database.manager): Promise<number> {
    const [{ taken }] = await manager.query<[{ taken: number }]>(TAKEN);
    return taken;
  }

  /** How many have canceled and have no month left, but keep their place while their subscription runs. */
  async mayStay(): Promise<number> {
    const [{ count }] = await this.database.query<[{ count: number }]>(UNDECIDED);
    return count;
  }

  /** How many places are free, or will be once `leaving` have been given up. */
  async free(manager: EntityManager, { leaving = 0 } = {}): Promise<number> {
    const { places } = await this.terms(manager);
    return places === 0 ? 0 : Math.max(0, places + leaving - (await this.taken(manager)));
  }

  /** The same for an operator who is about to fill some. Null while the club has no number. */
  async freeIfLimited(): Promise<number | null> {
    return (await this.terms()).places > 0 ? this.free(this.database.manager) : null;
  }

  /** Whether a former member can pay now: a place is kept for them, or is free, or the club has no number. */
  async hasRoomFor(personId: string): Promise<boolean> {
    return (await this.returning.turnOf(personId)) === 'kept' || (await this.freeIfLimited()) !== 0;
  }

  /** Keeps a free place while a former member pays. Gives false when there is none. */
  keepPlaceFor(personId: string): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      const { places } = await this.lock(transaction);
      if (places === 0 || (await this.returning.turnOf(personId, transaction)) === 'kept') return true;
      if ((await this.free(transaction)) === 0) return false;
      await this.returning.keepPlace(transaction, personId);
      return true;
    });
  }

  async nextInLine(manager: EntityManager, most: number): Promise<string[]> {
    const rows = await manager.query<{ id: string }[]>(NEXT_IN_LINE, [this.clock.now(), most]);
    return rows.map(({ id }) => id);
  }

  /** For a locked person whose invitation a restore took out, though it reached them. */
  async inviteUnmailed(transaction: EntityManager, personId: string): Promise<void> {
    if (await this.invitations.markInvited(transaction, personId)) await this.reserve(transaction, personId);
  }

  /** For a former member, or someone who let an invitation lapse. Both come ahead of all who still wait. */
  askForNextPlace(personId: string): Promise<void> {
    return this.database.transaction(async (transaction) => {
      await lockPerson(transaction, personId);
      if ((await this.standings.of(personId, transaction)).standing === 'ended')
        await this.returning.ask(transaction, personId);
      else if (await this.line.returnLapsed(transaction, personId))
        await this.inviteIfFirst(transaction, personId);
    });
  }

  /**
   * For a locked person whom the club's own invitation did not reach, and now could. That place may be another's by
   * now, so they get the next free one. Gives false for anyone else, and while the club invites nobody by itself.
   */
  async inviteAgainInTurn(transaction: EntityManager, personId: string): Promise<boolean> {
    return (await this.terms(transaction)).places > 0 && this.line.stopPassingOver(transaction, personId);
  }

  /** How many of the waiting no invitation can reach now. */
  async passedOver(): Promise<number> {
    const [{ count }] = await this.database.query<[{ count: number }]>(PASSED_OVER, [this.clock.now()]);
    return count;
  }

  private async turnOver(): Promise<void> {
    if (await this.hold.isOn()) return;
    await this.reservations.seeToDeadlines();
    await this.openPages.closeUnclaimed();
    while (await this.fill());
  }

  /** Gives whether more places may be free. */
  private fill(): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      const { free, message } = await this.lockFreePlaces(transaction);
      // With no number, nobody who asked for a place has to wait any longer.
      if ((await this.terms(transaction)).places === 0) {
        await this.returning.offerPlaces(transaction, Infinity);
        return false;
      }
      let invited = await this.returning.offerPlaces(transaction, free);
      const next = await this.nextInLine(transaction, Math.min(free - invited, BATCH));
      await lockPeople(transaction, next);
      for (const personId of next) if (await this.invite(transaction, personId, message)) invited++;
      return invited > 0 && invited < free;
    });
  }

  /** For a locked person who has just come into the line. Gives whether a place was free, and theirs. */
  private async inviteIfFirst(transaction: EntityManager, personId: string): Promise<boolean> {
    if ((await this.terms(transaction)).places === 0) return false;
    const [first] = await this.nextInLine(transaction, 1);
    if (first !== personId || (await this.returning.count(transaction)).asking > 0) return false;
    const { free, message } = await this.lockFreePlaces(transaction);
    return free > 0 && this.invite(transaction, personId, message);
  }

  private async lockFreePlaces(transaction: EntityManager): Promise<{ free: number; message: string }> {
    const { message } = await this.lock(transaction);
    return { free: (await this.hold.isOn(transaction)) ? 0 : await this.free(transaction), message };
  }

  private async invite(transaction: EntityManager, personId: string, message: string): Promise<boolean> {
    // They may have left the line while this waited for their lock.
    if ((await this.line.statusOf(transaction, personId)) !== 'confirmed') return false;
    if (!(await this.invitations.invite(transaction, personId, message))) return false;
    await this.reserve(transaction, personId);
    return true;
  }

  private async reserve(transaction: EntityManager, personId: string): Promise<void> {
    await this.reservations.begin(transaction, personId);
    await this.activity.record(transaction, { kind: 'club' }, { key: 'invitation.sent-in-turn', personId });
  }
}
