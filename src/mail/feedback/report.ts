/**
 * A hard bounce or a complaint, in the form that every provider's events are turned into. A mail that the provider
 * drops because of its own suppression list counts as a bounce too: nothing will reach that address.
 */
export interface Report {
  reason: 'bounce' | 'complaint';
  address: string;
  /** When the provider learned of it. An invalid date when it does not say. */
  at: Date;
  /** The receiving server's words. */
  detail?: string;
  /** The club's own Message-ID, from a provider that keeps it. */
  messageId?: string;
}

/** Gives the reports in a webhook's parsed body. Soft bounces and all other events give none. */
export type ReportReader = (body: unknown) => Report[];

/** What stands at this path in parsed JSON, if anything does. */
export const valueAt = (json: unknown, ...path: string[]): unknown =>
  path.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], json);

export function textAt(json: unknown, ...path: string[]): string {
  const value = valueAt(json, ...path);
  return typeof value === 'string' ? value : '';
}

export function listAt(json: unknown, ...path: string[]): unknown[] {
  const value = valueAt(json, ...path);
  return Array.isArray(value) ? value : [];
}

/** Reads ISO 8601 text, or seconds since 1970. */
export function timeAt(json: unknown, ...path: string[]): Date {
  const value = valueAt(json, ...path);
  return new Date(typeof value === 'number' ? value * 1000 : textAt(json, ...path));
}
