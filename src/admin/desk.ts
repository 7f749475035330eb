import {
  applyDecorators,
  Controller,
  createParamDecorator,
  Injectable,
  type ExecutionContext,
  type PipeTransform,
} from '@nestjs/common';
import type { Request } from 'express';
import { DataSource, type EntityManager } from 'typeorm';
import { Activity, ERASED, type NewLine, type Subject } from '../activity/activity.service.js';
import { wordsOf, type ActivityKey, type PlainKey, type WithFacts } from '../activity/wording.js';
import { failure, success } from '../club/toasts.js';
import { TypedCodes } from '../partners/stock/typed-codes.service.js';
import { People } from '../people/people.service.js';
import { OperatorsOnly } from '../web/access.guard.js';
import { redirect, refusal, type Answer } from '../web/answers.js';
import type { Viewer } from '../web/viewer.js';
import { deskRequestOf, type DeskRequest } from './desk-request.js';

const nothingChanged = failure(
  'Nothing changed',
  'That was already done, or no longer applies. Reload to see how things stand.',
);

export interface Details extends Subject {
  /** Where to go next, in place of the page that the operator came from. */
  back?: string;
}

/** Gives something falsy when nothing changed. An object adds to the details, and has the facts that the key needs. */
export type Work<Key extends ActivityKey> = (
  transaction: EntityManager,
) => Promise<
  (Details & WithFacts<Key>) | (Key extends PlainKey ? true | number : never) | false | 0 | null | undefined
>;

/** One request of an operator's, through which a controller acts. */
export class Desk {
  readonly operator: Viewer;

  constructor(
    private readonly request: DeskRequest,
    private readonly database: DataSource,
    private readonly activity: Activity,
    private readonly people: People,
  ) {
    this.operator = request.operator;
  }

  /**
   * Does the work and writes its line in one transaction, and tells the operator either way. `subjectId` defaults
   * to the route's `:id`, but only `subject` or `personId` is shown. A double click's second post does nothing.
   */
  perform<Key extends ActivityKey>(
    plan: Key | (Details & { key: Key; postKey?: undefined }),
    work: Work<NoInfer<Key>>,
  ): Promise<Answer> {
    const { back: from, id: subjectId } = this.request;
    const planned = {
      subjectId,
      postKey: this.request.postKey,
      ...(typeof plan === 'string' ? { key: plan } : plan),
    };
    const { key, postKey } = planned;
    return this.database.transaction(async (transaction) => {
      const earlier = postKey && (await this.activity.ofPost(transaction, postKey));
      if (earlier) return redirect(earlier.ledTo ?? from, success('Already done', `${wordsOf(earlier)}.`));

      const effect = await work(transaction);
      if (!effect) return refusal(409, nothingChanged);
      const done: Details = { ...planned, ...(effect as object) };
      // A query may hold someone's address, which must not outlast them.
      const ledTo = postKey && done.back?.split('?')[0];
      const line = { ...(done as NewLine<Key>), key, ledTo };
      await this.record<Key>(line, transaction);
      return redirect(done.back ?? from, success('Done', `${wordsOf(line)}.`));
    });
  }

  /** For an action with an answer of its own, such as an export. */
  async record<Key extends ActivityKey>(
    line: NewLine<Key>,
    transaction: EntityManager = this.database.manager,
  ): Promise<void> {
    // The action itself may have erased either of them.
    const isKnown = async (id: string): Promise<boolean> =>
      (await this.people.find(id, transaction)) !== null;
    const { personId } = this.operator;
    await this.activity.record(
      transaction,
      { kind: 'operator', personId: (await isKnown(personId)) ? personId : null },
      line.personId && !(await isKnown(line.personId)) ? { ...line, personId: null, subject: ERASED } : line,
    );
  }
}

@Injectable()
class DeskPipe implements PipeTransform {
  constructor(
    private readonly database: DataSource,
    private readonly activity: Activity,
    private readonly people: People,
    private readonly typedCodes: TypedCodes,
  ) {}

  async transform(request: DeskRequest): Promise<Desk> {
    for (const [field, text] of request.prose) await this.typedCodes.refuseIn(field, text);
    return new Desk(request, this.database, this.activity, this.people);
  }
}

export const AtDesk = (): ParameterDecorator =>
  createParamDecorator((_: unknown, context: ExecutionContext) =>
    deskRequestOf(context.switchToHttp().getRequest<Request>()),
  )(DeskPipe);

/** A controller for operators only. */
export const DeskController = (path: string): ClassDecorator =>
  applyDecorators(OperatorsOnly(), Controller(path));
