import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { PersonSteps, type PersonEvent, type PersonStep } from '../people/person-steps.service.js';
import type { Person } from '../people/person.entity.js';
import { Partner } from './partner.entity.js';
import { Partners, partnerText } from './partners.service.js';

/** A partner is a business, so it outlasts the person who is its contact. */
@Injectable()
export class ContactStep implements PersonStep {
  readonly tables = ['partners'];
  readonly neededPeople = ['SELECT person_id FROM partners'];

  constructor(
    private readonly partners: Partners,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  async holdings(manager: EntityManager, { id }: Person): Promise<string[]> {
    const partners = await this.partners.ofContact(id, manager);
    return partners.map(({ name }) => `Being the contact for ${name}, which stays a partner`);
  }

  async timeline(manager: EntityManager, { id }: Person): Promise<PersonEvent[]> {
    const partners = await this.partners.ofContact(id, manager);
    return partners.map(({ name, createdAt }) => ({ at: createdAt, what: `${name} became a partner` }));
  }

  async export(manager: EntityManager, { id }: Person): Promise<object> {
    return { contactFor: (await this.partners.ofContact(id, manager)).map(partnerText) };
  }

  async erase(transaction: EntityManager, { id }: Person): Promise<void> {
    await handOver(transaction, id, null);
  }

  async move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    await handOver(transaction, from.id, to.id);
  }
}

/** The revision rises, so that an edit form that is still open cannot bring the old address back. */
const handOver = (transaction: EntityManager, from: string, to: string | null): Promise<unknown> =>
  transaction.update(Partner, { personId: from }, { personId: to, revision: () => 'revision + 1' });
