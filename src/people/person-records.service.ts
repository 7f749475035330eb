import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { PersonSteps, type PersonEvent } from './person-steps.service.js';
import type { Person } from './person.entity.js';

/** All that the club knows about a person, gathered from every module's step. */
@Injectable()
export class PersonRecords {
  constructor(
    private readonly database: DataSource,
    private readonly steps: PersonSteps,
  ) {}

  /** What each of these people is to the club. */
  async roles(ids: string[]): Promise<Map<string, string[]>> {
    const roles = new Map(ids.map((id): [string, string[]] => [id, []]));
    for (const step of this.steps.all) {
      for (const { personId, role } of (await step.roles?.(this.database.manager, ids)) ?? [])
        roles.get(personId)?.push(role);
    }
    return roles;
  }

  /** What an erasure would take, but for the address itself. */
  async holdings(person: Person): Promise<string[]> {
    const { manager } = this.database;
    const holdings = await Promise.all(this.steps.all.map((step) => step.holdings(manager, person)));
    return holdings.flat().sort((a, b) => a.localeCompare(b));
  }

  /** Newest first. */
  async timeline(person: Person): Promise<PersonEvent[]> {
    const { manager } = this.database;
    const events = await Promise.all(this.steps.all.map((step) => step.timeline(manager, person)));
    return events
      .flat()
      .sort((a, b) => a.at.getTime() - b.at.getTime())
      .reverse();
  }

  /** The person's own download. */
  async export(person: Person): Promise<object> {
    const { id, email, name, arrival, createdAt } = person;
    const { manager } = this.database;
    const parts = await Promise.all(this.steps.all.map((step) => step.export(manager, person)));
    return parts.reduce((all, part) => ({ ...all, ...part }), {
      person: { id, email, name, arrival, createdAt },
    });
  }
}
