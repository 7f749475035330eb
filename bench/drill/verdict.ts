/** What one seed came to. It passed if there are no failures. */
export interface Verdict {
  figures: Record<string, number>;
  failures: string[];
}

/** For each thing that must not happen, the cases in which it did. */
export type Violations = Record<string, string[]>;

export const failuresIn = (violations: Violations): string[] =>
  Object.entries(violations)
    .filter(([, cases]) => cases.length > 0)
    .map(([wrong, cases]) => `${wrong}: ${cases.length}, such as ${cases.slice(0, 3).join('; ')}`);
