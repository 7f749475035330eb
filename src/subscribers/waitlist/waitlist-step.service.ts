import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { club } from '../../club/club.js';
import {
  PersonSteps,
  type PersonEvent,
  type PersonRole,
  type PersonStep,
} from '../../people/person-steps.service.js';
import type { Person } from '../../people/person.entity.js';
import { consentEvent } from '../consents/consent-event.js';
import { Consents } from '../consents/consents.service.js';
import { SubscriberErasures } from '../subscriber-erasures.service.js';
import { EntryMoves } from './entry-moves.service.js';
import { storedEntry } from './stored-data.js';
import { Waitlist } from './waitlist.service.js';

const longDate = new Intl.DateTimeFormat('en-US', { timeZone: club.timeZone, dateStyle: 'long' });

@Injectable()
export class WaitlistStep implements PersonStep {
  readonly tables = ['subscribers'];
  readonly neededPeople = [`SELECT person_id FROM subscribers WHERE kind = 'waitlist'`];

  constructor(
    private readonly waitlist: Waitlist,
    private readonly consents: Consents,
    private readonly erasures: SubscriberErasures,
    private readonly moves: EntryMoves,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  roles(manager: EntityManager, ids: string[]): Promise<PersonRole[]> {
    return manager.query(
      `SELECT person_id AS "personId", CASE status WHEN 'unconfirmed' THEN 'Waitlist (unconfirmed)' ELSE 'Waitlist' END AS role
       FROM subscribers WHERE kind = 'waitlist' AND status <> 'admitted' AND person_id = ANY($1)`,
      [ids],
    );
  }

  async holdings(manager: EntityManager, { id }: Person): Promise<string[]> {
    const entry = await this.waitlist.entryOf(id, manager);
    if (!entry) return [];
    return [
      entry.confirmedAt
        ? `The waitlist entry, confirmed on ${longDate.format(entry.confirmedAt)}`
        : 'The unconfirmed waitlist entry',
    ];
  }

  async timeline(manager: EntityManager, { id }: Person): Promise<PersonEvent[]> {
    const entry = await this.waitlist.entryOf(id, manager);
    if (!entry) return [];
    const { createdAt, confirmedAt, invitedAt, reservedUntil, source } = entry;
    return [
      { at: createdAt, what: 'Joined the waitlist', ...(source && { detail: `Source: ${source}` }) },
      ...(confirmedAt ? [{ at: confirmedAt, what: 'Confirmed their place' }] : []),
      ...(await this.consents.of(entry.id, manager)).map(consentEvent),
      ...(invitedAt ? [{ at: invitedAt, what: 'Invited to become a member' }] : []),
      ...(entry.status === 'lapsed' && reservedUntil
        ? [{ at: reservedUntil, what: 'Let the invitation lapse' }]
        : []),
    ];
  }

  async export(manager: EntityManager, { id }: Person): Promise<object> {
    const entry = await this.waitlist.entryOf(id, manager);
    return { waitlist: entry && storedEntry(entry, await this.consents.of(entry.id, manager)) };
  }

  async erase(transaction: EntityManager, { id }: Person): Promise<void> {
    const entry = await this.waitlist.entryOf(id, transaction);
    if (entry) await this.erasures.deleteRows(transaction, [entry.id]);
  }

  move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    return this.moves.move(transaction, from, to);
  }
}
