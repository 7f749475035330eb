import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Conflict } from '../club/errors.js';
import { lockRow } from '../database/lock-row.js';
import { refuseIfChanged } from '../web/forms/seen.js';
import { lockEveryone } from './locks.js';
import { People } from './people.service.js';
import { PersonSteps } from './person-steps.service.js';
import { Person } from './person.entity.js';

type MoveListener = (transaction: EntityManager, from: Person, to: Person) => Promise<void>;
type Correction = { email: string; seen: string; merge: boolean };

const KNOWN =
  'The club knows that address already. If it is the same person, tick the box to make the two one.';

@Injectable()
export class AddressChanges {
  private readonly listeners: MoveListener[] = [];

  constructor(
    private readonly people: People,
    private readonly steps: PersonSteps,
  ) {}

  /** For what needs every step's records in their new place, such as a fresh link for the new mailbox. */
  afterMove(listener: MoveListener): void {
    this.listeners.push(listener);
  }

  /**
   * Moves a person and all their records to another address. If the club knows that one already, the two
   * become one, under its id. Gives the person as they are now, or null when there was nothing to move.
   */
  async move(transaction: EntityManager, id: string, email: string): Promise<Person | null> {
    await lockEveryone(transaction);
    const from = await lockRow(transaction, Person, { id });
    if (!from || from.email === email) return null;
    // Adding the address also claims it, against a request that brings it at this very moment.
    const holder = await this.people.findOrAdd(transaction, email);
    const isFree = (await this.people.forgetUnused(transaction, [holder.id])) > 0;

    const changes = isFree ? { email, linkVersion: from.linkVersion + 1 } : merged(from, holder);
    const toId = isFree ? from.id : holder.id;
    await transaction.update(Person, toId, changes);
    const to = await transaction.findOneByOrFail(Person, { id: toId });
    for (const step of this.steps.all) await step.move(transaction, from, to);
    if (!isFree) await transaction.delete(Person, from.id);
    for (const listener of this.listeners) await listener(transaction, from, to);
    return to;
  }

  /** An operator's move, from the address that they saw. It merges two people only when told to. */
  async correct(
    transaction: EntityManager,
    id: string,
    { email, seen, merge }: Correction,
  ): Promise<Person | null> {
    await lockEveryone(transaction);
    const now = (await this.people.find(id, transaction))?.email ?? '';
    refuseIfChanged(seen, now, { text: 'Their address has changed meanwhile, so nothing was done.' });
    const moved = await this.move(transaction, id, email);
    if (moved && moved.id !== id && !merge) throw new Conflict('Nothing changed', KNOWN, { email: KNOWN });
    return moved;
  }
}

const merged = (from: Person, into: Person): Partial<Person> => ({
  name: into.name || from.name,
  notes: [into.notes, from.notes].filter(Boolean).join('\n\n'),
  arrival: into.arrival ?? from.arrival,
  createdAt: from.createdAt < into.createdAt ? from.createdAt : into.createdAt,
});
