import type { ReactElement } from 'react';
import { TwoLines } from './table.js';

export interface PersonRef {
  /** Null for an address that has no person, such as that of someone who was erased. */
  personId: string | null;
  email: string;
}

/** An address at the desk, which leads to its person's page. */
export const PersonLink = ({ personId, email }: PersonRef): ReactElement =>
  personId ? <a href={`/admin/people/${personId}`}>{email}</a> : <>{email}</>;

/** A table's cell: the name, if there is one, over the linked address. */
export const PersonCell = ({ name, ...person }: PersonRef & { name: string }): ReactElement =>
  name ? <TwoLines under={<PersonLink {...person} />}>{name}</TwoLines> : <PersonLink {...person} />;
