/** What the last `count` of the months that a sum bought are worth. The odd cents go to the first months. */
export function worthOfLast(count: number, { cents, months }: { cents: number; months: number }): number {
  if (count === 0) return 0;
  return count * Math.floor(cents / months) + Math.max(0, (cents % months) - (months - count));
}
