import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Activity } from '../activity/activity.service.js';
import { actorNames, wordsOf } from '../activity/wording.js';
import { counted } from '../club/counted.js';
import { People } from './people.service.js';
import { PersonSteps, type PersonEvent, type PersonStep } from './person-steps.service.js';
import type { Person } from './person.entity.js';

/** An erasure takes the person off their lines under Activity. */
@Injectable()
export class ActivityStep implements PersonStep {
  readonly tables = ['activity_lines'];
  /** A former operator stays known, so that the club can still tell who did what. */
  readonly neededPeople = [`SELECT actor_id FROM activity_lines WHERE actor = 'operator'`];

  constructor(
    private readonly activity: Activity,
    private readonly people: People,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  async holdings(manager: EntityManager, { id }: Person): Promise<string[]> {
    const lines = await this.activity.ofPerson(manager, id);
    const count = lines.filter(({ actor, actorId }) => actor === 'operator' && actorId === id).length;
    return count > 0 ? [`The operator’s name on ${counted(count, 'action')} at the desk`] : [];
  }

  async timeline(manager: EntityManager, { id }: Person): Promise<PersonEvent[]> {
    const lines = (await this.activity.ofPerson(manager, id)).filter(({ personId }) => personId === id);
    const actors = await this.people.findAll(lines.flatMap(({ actorId }) => actorId ?? []));
    return lines.map((line) => ({
      at: line.at,
      what: wordsOf(line),
      detail: `By ${actors.find((actor) => actor.id === line.actorId)?.email ?? actorNames[line.actor]}`,
    }));
  }

  async export(manager: EntityManager, { id }: Person): Promise<object> {
    const lines = await this.activity.ofPerson(manager, id);
    return {
      deskActions: lines.map((line) => ({ action: wordsOf(line), at: line.at, byYou: line.actorId === id })),
    };
  }

  erase(transaction: EntityManager, { id }: Person): Promise<void> {
    return this.activity.reassign(transaction, id, null);
  }

  move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    return this.activity.reassign(transaction, from.id, to.id);
  }
}
