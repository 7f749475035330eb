import { Injectable } from '@nestjs/common';
import { IsNull, type EntityManager } from 'typeorm';
import { Partners } from '../../partners/partners.service.js';
import { PersonSteps, type PersonEvent, type PersonStep } from '../../people/person-steps.service.js';
import type { Person } from '../../people/person.entity.js';
import { CounterPhone } from './counter-phone.entity.js';
import { PhoneInvitations } from './invitations.service.js';

type Invited = Pick<CounterPhone, 'invitedAt' | 'addedAt' | 'browser' | 'lastUsedAt'> & { partner: string };

/** A counter belongs to the business, so it outlasts the person who was invited to set it up. */
@Injectable()
export class PhonesStep implements PersonStep {
  readonly tables = ['counter_phones'];
  readonly neededPeople = ['SELECT person_id FROM counter_phones'];

  constructor(
    private readonly invitations: PhoneInvitations,
    private readonly partners: Partners,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  async holdings(manager: EntityManager, person: Person): Promise<string[]> {
    const partners = new Set((await this.invited(manager, person)).map(({ partner }) => partner));
    return [...partners].map(
      (name) => `The invitation to ${name}’s counter. A phone that is set up stays one`,
    );
  }

  async timeline(manager: EntityManager, person: Person): Promise<PersonEvent[]> {
    return (await this.invited(manager, person)).map(({ partner, invitedAt }) => ({
      at: invitedAt,
      what: `Was invited to set up a counter for ${partner}`,
    }));
  }

  async export(manager: EntityManager, person: Person): Promise<object> {
    const counters = await this.invited(manager, person);
    return counters.length > 0 ? { counters } : {};
  }

  async erase(transaction: EntityManager, { id }: Person): Promise<void> {
    await transaction.delete(CounterPhone, { personId: id, addedAt: IsNull() });
    await transaction.update(CounterPhone, { personId: id }, { personId: null });
  }

  async move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    await this.invitations.follow(transaction, from, to);
    await transaction.update(CounterPhone, { personId: from.id }, { personId: to.id });
  }

  private async invited(manager: EntityManager, { id }: Person): Promise<Invited[]> {
    const phones = await manager.findBy(CounterPhone, { personId: id });
    const partners = await this.partners.byIds(
      manager,
      phones.map(({ partnerId }) => partnerId),
    );
    return phones.map(({ partnerId, invitedAt, addedAt, browser, lastUsedAt }) => ({
      partner: partners.find((partner) => partner.id === partnerId)?.name ?? '',
      invitedAt,
      addedAt,
      browser,
      lastUsedAt,
    }));
  }
}
