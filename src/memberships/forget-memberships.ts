/** A statement after which the people whose ids this query gives never were members. They must have no month left. */
export const forgetMembershipsOf = (people: string): string =>
  `UPDATE memberships SET since = NULL, first_month = NULL, invited_at = NULL WHERE person_id IN (${people})`;
