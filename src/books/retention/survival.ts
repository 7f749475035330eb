/** Members whose stays are alike. Lengths count the 15ths since they first became members. */
export interface Cohort {
  members: number;
  /** Its length when the club first knew of it. That is 0 unless they were moved in. */
  knownFrom: number;
  /** So far, or until they left. */
  length: number;
  hasLeft: boolean;
  /** They left before the last 15th, so everyone who was as far along has made their choice too. */
  isSettled: boolean;
}

export const membersIn = (cohorts: Cohort[]): number =>
  cohorts.reduce((sum, { members }) => sum + members, 0);

/**
 * The share who stay for more than this many months, or null while that cannot be told. It is a Kaplan-Meier estimate:
 * each month counts only those who were seen through it, so neither newcomers nor those who were moved in sway it.
 */
export function shareBeyond(cohorts: Cohort[], months: number): number | null {
  let share = 1;
  for (let month = 0; month <= months && share > 0; month++) {
    const known = cohorts.filter(({ knownFrom }) => knownFrom <= month);
    const left = membersIn(known.filter(({ length, isSettled }) => isSettled && length === month));
    const stayed = membersIn(known.filter(({ length }) => length > month));
    if (left + stayed === 0) return null;
    share *= stayed / (left + stayed);
  }
  return share;
}
