/** A line of a member's history. */
export interface HistoryLine {
  id: string;
  day: string;
  what: string;
  amount?: string;
  /** For operators only. */
  reason?: string;
  /** Missing for an event that moved no month. */
  months?: number;
  balance: number;
}

/** "+3", "−1" or "0". */
export const signed = (months: number): string =>
  months > 0 ? `+${months}` : String(months).replace('-', '−');
