import type { DataSource, SelectQueryBuilder } from 'typeorm';
import type { ActionView } from '../../../views/pages/admin/activity.page.js';
import { search } from '../../database/search.js';
import { Person } from '../../people/person.entity.js';
import { portlandTime } from '../times.js';
import { OperatorAction } from './operator-action.entity.js';

type Line = OperatorAction & { operator?: Person | null; person?: Person | null };

const SHOWN_TEXT = `concat_ws(' ', "operator".email, "row".action, "row".subject, "person".name, "person".email)`;

/** Newest first. The search takes in all that a line shows. */
export function linesMatching(database: DataSource, q: string): SelectQueryBuilder<Line> {
  const query = database
    .createQueryBuilder<Line>(OperatorAction, 'row')
    .leftJoinAndMapOne('row.operator', Person, 'operator', 'operator.id = row.operatorId')
    .leftJoinAndMapOne('row.person', Person, 'person', 'person.id = row.personId');
  return search(query, SHOWN_TEXT, q).orderBy('row.at', 'DESC');
}

export const lineView = ({ id, operator, action, subject, person, at }: Line): ActionView => ({
  id,
  operator: operator ? { personId: operator.id, email: operator.email } : null,
  action,
  subject: subject ?? '',
  person: person ? { personId: person.id, email: person.email } : null,
  at: portlandTime(at),
});
