import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager } from 'typeorm';
import { Conflict } from '../../club/errors.js';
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

/** Ends an action whose mail repeats one from the last minute. Nothing is recorded under Activity. */
export function notSentAgain(): never {
  const text = 'The same mail was sent less than a minute ago. If it does not arrive, look in the mail log.';
  throw new Conflict('Not sent again', text);
}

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

/** What an action's work returns: falsy when nothing changed, or fields that add to or replace the planned line's. */
type Effect = Partial<Action> | boolean | number | null | undefined;

/** The record of who did what, and when. */
@Injectable()
export class Activity {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
  ) {}

  /**
   * Does an operator's action and writes its line in one transaction, and tells the operator either way.
   * The same post again, after a double click or a lost answer, does nothing more.
   */
  perform(
    desk: DeskRequest,
    planned: Action,
    work: (transaction: EntityManager) => Promise<Effect>,
  ): Promise<Answer> {
    return this.database.transaction(async (transaction) => {
      const earlier = desk.postKey && (await lineOfPost(transaction, desk.postKey));
      if (earlier) return redirect(earlier.ledTo ?? desk.back, success('Already done', `${earlier.action}.`));
      const effect = await work(transaction);
      if (!effect) return refusal(409, nothingChanged);
      const done = { ...planned, ...(typeof effect === 'object' && effect) };
      await this.record(desk.operator, { ...done, postKey: desk.postKey }, transaction);
      return redirect(done.back ?? desk.back, success('Done', `${done.action}.`));
    });
  }

  /** For an action with an answer of its own, such as an export. */
  async record(
    operator: Viewer,
    { action, subjectId, subject, personId, back, postKey }: Action & Pick<DeskRequest, 'postKey'>,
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
      postKey,
      // A query may hold someone's address, which must not outlast them.
      ledTo: postKey && back?.split('?')[0],
    });
  }

  /** The address of the operator who last did one of these things to a record. */
  async whoLastDid(
    actions: string[],
    subjectId: string,
    manager: EntityManager = this.database.manager,
  ): Promise<string | undefined> {
    const line = await manager.findOne(OperatorAction, {
      where: { subjectId, action: In(actions) },
      order: { at: 'DESC' },
    });
    return line?.operatorId ? (await this.people.find(line.operatorId, manager))?.email : undefined;
  }

  /** For an erased record, whose name must not stay on its earlier lines. */
  async forgetSubject(transaction: EntityManager, subjectId: string): Promise<void> {
    await transaction.update(OperatorAction, { subjectId }, { subject: ERASED, personId: null });
  }
}

/** The line that this same post has already made. The lock waits for one that is still under way. */
async function lineOfPost(transaction: EntityManager, postKey: string): Promise<OperatorAction | null> {
  await transaction.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [postKey]);
  return transaction.findOneBy(OperatorAction, { postKey });
}
