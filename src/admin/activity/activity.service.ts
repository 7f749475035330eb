import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Paged } from '../../../views/components/desk/pager.js';
import type { ActionView } from '../../../views/pages/admin/activity.page.js';
import { failure, success } from '../../club/toasts.js';
import { Log } from '../../config/log.js';
import { redirect, refusal, type Answer } from '../../web/answers.js';
import type { Viewer } from '../../web/viewer.js';
import { paged, search, type ListFilter } from '../lists.js';
import { portlandTime } from '../times.js';
import type { DeskRequest } from '../desk-request.js';
import { OperatorAction } from './operator-action.entity.js';

const nothingChanged = failure(
  'Nothing changed',
  'That was already done, or no longer applies. Reload to see how things stand.',
);

interface Attempt {
  /** Whether anything changed, or how many records did. */
  tookEffect: boolean | number;
  /** In the past tense, for the record and the toast alike. */
  action: string;
  subjectId?: string;
  /** Where to go next, in place of the page that the operator came from. */
  back?: string;
}

/** The record of who did what, and when. */
@Injectable()
export class Activity {
  constructor(
    private readonly database: DataSource,
    private readonly log: Log,
  ) {}

  async record({ email }: Viewer, action: string, subjectId?: string): Promise<void> {
    await this.database.manager.insert(OperatorAction, { operator: email, action, subjectId });
  }

  /** Records an action that took effect, and tells the operator either way. */
  async report(
    desk: DeskRequest,
    { tookEffect, action, subjectId, back = desk.back }: Attempt,
  ): Promise<Answer> {
    if (!tookEffect) return refusal(409, nothingChanged);
    // The action stands either way, so the operator must not be told that it failed.
    await this.record(desk.operator, action, subjectId).catch((err: unknown) =>
      this.log.error('Could not record an operator’s action', err, {
        action,
        subjectId,
        operator: desk.operator.id,
      }),
    );
    return redirect(back, success('Done', `${action}.`));
  }

  async list(filter: ListFilter): Promise<Paged<ActionView>> {
    const query = this.database.createQueryBuilder(OperatorAction, 'row').orderBy('row.at', 'DESC');
    const { rows, ...rest } = await paged(
      search(query, `(row.operator || ' ' || row.action)`, filter.q),
      filter,
      (row) => row,
    );
    const names = await this.namesOf(rows.map(({ subjectId }) => subjectId));
    return {
      ...rest,
      rows: rows.map(({ id, operator, action, subjectId, at }) => ({
        id,
        operator,
        action,
        subject: subjectId ? (names.get(subjectId) ?? '(erased)') : '',
        at: portlandTime(at),
      })),
    };
  }

  private async namesOf(ids: (string | null)[]): Promise<Map<string, string>> {
    const rows = await this.database.query<{ id: string; name: string }[]>(
      `SELECT id, coalesce(metadata->>'restaurant_name', email) AS name FROM subscribers WHERE id = ANY($1)
       UNION ALL SELECT id, email FROM accounts WHERE id = ANY($1)
       UNION ALL SELECT id, subject FROM letters WHERE id = ANY($1)
       UNION ALL SELECT id, recipient FROM outbox WHERE id = ANY($1)`,
      [ids],
    );
    return new Map(rows.map(({ id, name }) => [id, name]));
  }
}
