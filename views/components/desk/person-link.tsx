import type { ReactElement } from 'react';

export interface PersonRef {
  /** Null for an address that is nobody's, such as that of a farewell. */
  personId: string | null;
  email: string;
}

/** An address at the desk, which leads to its person's page. */
export const PersonLink = ({ personId, email }: PersonRef): ReactElement =>
  personId ? <a href={`/admin/people/${personId}`}>{email}</a> : <>{email}</>;
