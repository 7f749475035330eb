import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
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
import { SubscriberNames } from '../subscriber-names.service.js';
import { Application } from './application.entity.js';
import { Applications } from './applications.service.js';

@Injectable()
export class ApplicationsStep implements PersonStep {
  readonly tables = ['subscribers'];
  readonly neededPeople = [`SELECT person_id FROM subscribers WHERE kind = 'application'`];

  constructor(
    private readonly applications: Applications,
    private readonly consents: Consents,
    private readonly erasures: SubscriberErasures,
    private readonly names: SubscriberNames,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  roles(manager: EntityManager, ids: string[]): Promise<PersonRole[]> {
    return manager.query(
      `SELECT person_id AS "personId", metadata->>'restaurant_name' AS role
       FROM subscribers WHERE kind = 'application' AND person_id = ANY($1)`,
      [ids],
    );
  }

  async holdings(manager: EntityManager, { id }: Person): Promise<string[]> {
    const applications = await this.applications.of(id, manager);
    return applications.map(({ metadata }) => `The application for ${metadata.restaurant_name}`);
  }

  async timeline(manager: EntityManager, person: Person): Promise<PersonEvent[]> {
    const events: PersonEvent[] = [];
    const applications = await this.applications.of(person.id, manager);
    for (const { id, status, metadata, createdAt, decidedAt } of applications) {
      const detail = metadata.restaurant_name;
      events.push({ at: createdAt, what: 'Applied to be a partner', detail });
      if (decidedAt) events.push({ at: decidedAt, what: `Application ${status}`, detail });
      events.push(...(await this.consents.of(id, manager)).map(consentEvent));
    }
    return events;
  }

  async export(manager: EntityManager, person: Person): Promise<object> {
    const applications = await this.applications.of(person.id, manager);
    return {
      applications: await Promise.all(
        applications.map(
          async ({ id, status, name, email, metadata, marketingConsent, createdAt, decidedAt }) => ({
            id,
            status,
            contactName: name,
            email,
            restaurant: metadata,
            marketingConsent,
            consentLog: await this.consents.of(id, manager),
            createdAt,
            decidedAt,
          }),
        ),
      ),
    };
  }

  async erase(transaction: EntityManager, person: Person): Promise<void> {
    const applications = await this.applications.of(person.id, transaction);
    await this.erasures.deleteRows(
      transaction,
      applications.map(({ id }) => id),
    );
  }

  async move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    const moved = await transaction.update(
      Application,
      { personId: from.id },
      { personId: to.id, email: to.email },
    );
    if (moved.affected) await this.names.refresh(transaction, [to.id]);
  }
}
