import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { Hold } from '../../database/restores/hold.service.js';
import { mailedAbout } from '../../mail/outbox-mail.entity.js';
import { Outbox } from '../../mail/outbox.service.js';
import { lockEveryone } from '../../people/locks.js';
import { PeopleInBulk } from '../../people/people-in-bulk.service.js';
import { addressedToPerson } from '../../people/person-links.service.js';
import { STANDINGS } from '../standings.js';
import { firstServedMonth, nextShipmentMonth } from './first-month.js';

/** Those whom the letter has reached, by id. The mail log outlasts the undoing of their move. */
export const TOLD_OF_MOVE = mailedAbout('membership-move', 'arrived');

/** Members who were moved in, and have not had the letter: `id, person_id`. */
const UNTOLD = `
  SELECT id, person_id FROM moved_members JOIN (${STANDINGS}) AS standings ON id = membership_id
  WHERE version = 1 AND told_at IS NULL AND standing <> 'ended' AND person_id NOT IN (${TOLD_OF_MOVE})`;

/** The optional letter that tells members where their cards will now come from. Each gets it once. */
@Injectable()
export class MoveLetters {
  constructor(
    private readonly people: PeopleInBulk,
    private readonly outbox: Outbox,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {}

  async countUntold(manager: EntityManager): Promise<number> {
    const [{ count }] = await manager.query<[{ count: number }]>(
      `SELECT count(*)::int FROM (${UNTOLD}) AS untold`,
    );
    return count;
  }

  /** Gives how many it wrote to. */
  async send(transaction: EntityManager): Promise<number> {
    await this.hold.refuse(transaction, 'Writing to members');
    await lockEveryone(transaction);
    const [told] = await transaction.query<[{ personId: string }[], number]>(
      `UPDATE moved_members SET told_at = $1 FROM (${UNTOLD}) AS untold
       WHERE membership_id = untold.id AND version = 1 RETURNING person_id AS "personId"`,
      [this.clock.now()],
    );
    const people = await this.people.lock(
      transaction,
      told.map(({ personId }) => personId),
    );
    const served = await firstServedMonth(transaction, this.clock.today().month);
    const beginsIn = served > nextShipmentMonth(this.clock.now()) ? served : undefined;
    await this.outbox.add(
      transaction,
      people.map((person) => ({
        kind: 'membership-move',
        ...addressedToPerson(person),
        props: { name: person.name, beginsIn },
      })),
    );
    return people.length;
  }
}
