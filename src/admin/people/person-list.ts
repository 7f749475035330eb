import type { PersonRow } from '../../../views/pages/admin/people/people.page.js';
import { portlandTime } from '../../club/times.js';
import type { Person } from '../../people/person.entity.js';
import { timeColumn, type Columns } from '../csv-export.service.js';
import type { Details } from '../desk.js';

export const personRow = ({ id, name, email, createdAt }: Person): PersonRow => ({
  id,
  name,
  email,
  knownSince: portlandTime(createdAt),
});

export const personColumns: Columns = {
  Name: '"row".name',
  Email: '"row".email',
  Notes: '"row".notes',
  'Known since (Portland time)': timeColumn('"row".created_at'),
};

/** For a line under Activity about a person, whose page comes next. */
export const aboutPerson = (id: string): Details => ({
  subjectId: id,
  personId: id,
  back: `/admin/people/${id}`,
});
