/** What every provider's events are turned into. */
export interface Report {
  /**
   * - `bounce`: nothing will reach the address. It is dead, or on the provider's own list.
   * - `undelivered`: the provider dropped this one mail or gave up on it, which says nothing lasting of the address.
   */
  reason: 'bounce' | 'undelivered' | 'complaint' | 'unsubscribed';
  address: string;
  /** When the provider learned of it. An invalid date when it does not say. */
  at: Date;
  /** The receiving server's words. */
  detail?: string;
  /** The club's own Message-ID or the mail's id, from a provider that keeps either. */
  messageId?: string;
  /** When the provider took the mail. */
  sentAt?: Date;
}

/** Gives the reports in a webhook's parsed body. A delay, which the provider will retry, gives none. */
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
