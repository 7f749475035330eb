import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { counted } from '../../club/counted.js';
import { People } from '../../people/people.service.js';
import { PersonSteps, type PersonEvent, type PersonStep } from '../../people/person-steps.service.js';
import type { Person } from '../../people/person.entity.js';
import { ERASED, OperatorAction } from './operator-action.entity.js';

/** Lines are never deleted. An erasure takes the person off them. */
@Injectable()
export class ActivityStep implements PersonStep {
  readonly tables = ['operator_actions'];
  /** A former operator stays known, so that the club can still tell who did what. */
  readonly keeps = ['SELECT operator_id FROM operator_actions'];

  constructor(
    private readonly people: People,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  async holdings(manager: EntityManager, { id }: Person): Promise<string[]> {
    const count = await manager.countBy(OperatorAction, { operatorId: id });
    return count > 0 ? [`The operator’s name on ${counted(count, 'action')} at the desk`] : [];
  }

  async timeline(manager: EntityManager, { id }: Person): Promise<PersonEvent[]> {
    const lines = await manager.findBy(OperatorAction, { personId: id });
    const operators = await this.people.findAll(lines.flatMap(({ operatorId }) => operatorId ?? []));
    return lines.map(({ at, action, operatorId }) => ({
      at,
      what: action,
      detail: `By ${operators.find((operator) => operator.id === operatorId)?.email ?? 'an operator'}`,
    }));
  }

  async export(manager: EntityManager, { id }: Person): Promise<object> {
    const lines = await manager.find(OperatorAction, {
      where: [{ personId: id }, { operatorId: id }],
      order: { at: 'ASC' },
    });
    return {
      deskActions: lines.map(({ action, at, operatorId }) => ({ action, at, byYou: operatorId === id })),
    };
  }

  async erase(transaction: EntityManager, { id }: Person): Promise<void> {
    await transaction.update(OperatorAction, { personId: id }, { personId: null, subject: ERASED });
    await transaction.update(OperatorAction, { operatorId: id }, { operatorId: null });
  }

  async move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    await transaction.update(OperatorAction, { personId: from.id }, { personId: to.id });
    await transaction.update(OperatorAction, { operatorId: from.id }, { operatorId: to.id });
  }
}
