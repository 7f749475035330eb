import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { failure, success } from '../../club/toasts.js';
import { People } from '../../people/people.service.js';
import { redirect, refusal, type Answer } from '../../web/answers.js';
import type { Viewer } from '../../web/viewer.js';
import type { DeskRequest } from '../desk-request.js';
import { ERASED, OperatorAction } from './operator-action.entity.js';

const nothingChanged = failure(
  'Nothing changed',
  'That was already done, or no longer applies. Reload to see how things stand.',
);

export interface ActivityLine {
  /** In the past tense, for the record and the toast alike. It must name nobody. */
  action: string;
  subjectId?: string;
  /** What the record is called. For a person's name or address, give `personId` instead. */
  subject?: string;
  personId?: string | null;
}

interface Action extends ActivityLine {
  /** Where to go next, in place of the page that the operator came from. */
  back?: string;
}

/** Falsy when nothing changed. An object's fields complete the line, or replace parts of it. */
type Effect = Partial<Action> | boolean | number | null | undefined;

/** The record of who did what, and when. */
@Injectable()
export class Activity {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
  ) {}

  /** Does an operator's action and writes its line in one transaction, and tells the operator either way. */
  perform(
    desk: DeskRequest,
    planned: Action,
    work: (transaction: EntityManager) => Promise<Effect>,
  ): Promise<Answer> {
    return this.database.transaction(async (transaction) => {
      const effect = await work(transaction);
      if (!effect) return refusal(409, nothingChanged);
      const done = { ...planned, ...(typeof effect === 'object' && effect) };
      await this.record(desk.operator, done, transaction);
      return redirect(done.back ?? desk.back, success('Done', `${done.action}.`));
    });
  }

  /** For an action with an answer of its own, such as an export. */
  async record(
    operator: Viewer,
    { action, subjectId, subject, personId }: ActivityLine,
    transaction: EntityManager = this.database.manager,
  ): Promise<void> {
    // The action itself may have erased either of them.
    const ifKnown = async (id?: string | null): Promise<string | undefined> =>
      id ? (await this.people.find(id, transaction))?.id : undefined;
    const person = await ifKnown(personId);
    await transaction.insert(OperatorAction, {
      operatorId: await ifKnown(operator.personId),
      personId: person,
      action,
      subjectId,
      subject: personId && !person ? ERASED : subject,
    });
  }

  /** For an erased record, whose name must not stay on its earlier lines. */
  async forgetSubject(transaction: EntityManager, subjectId: string): Promise<void> {
    await transaction.update(OperatorAction, { subjectId }, { subject: ERASED, personId: null });
  }
}
