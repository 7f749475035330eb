import { DateOrderTally } from '../tables/dates.js';
import { MOST_VALUES, ValueTally } from '../tables/questions.js';
import { valueIn } from './verdicts.js';

const SAMPLE_CELLS = 200;

/** Spellings that differ only in case or spacing turn out to be one value. */
const MOST_SPELLINGS = 4 * MOST_VALUES;

export const WORDS_OF_LEAVING =
  /unsub|\bopt(ed)?[ _-]?out|\b(do.?not|don.?t|no)[ _-](more )?(e-?mail|mail|contact|send|news|marketing)|\b(bounced|removed?|complain(ed|t))\b|suppress|(block|black)listed|(^|as )spam$/i;

/** What a column holds over a whole list, in bounded memory. */
export class ColumnContents {
  /** Its first filled cells. */
  readonly sample: string[] = [];
  readonly dates = new DateOrderTally();
  /** The first cell that speaks of leaving a list, however far down. */
  leaving?: string;
  private readonly spellings = new Map<string, number>();
  private filled = 0;

  constructor(readonly heading: string) {}

  add(cell: string): void {
    if (!cell) return;
    this.filled++;
    if (this.sample.length < SAMPLE_CELLS) this.sample.push(cell);
    if (/^\p{Nd}\p{Nd}?\P{Nd}/u.test(cell)) this.dates.add(cell);
    if (!this.leaving && WORDS_OF_LEAVING.test(cell) && !/@|:\/\//.test(cell)) this.leaving = cell;
    if (this.spellings.size > MOST_SPELLINGS) return;
    const value = valueIn(cell);
    this.spellings.set(value, (this.spellings.get(value) ?? 0) + 1);
  }

  /** Its different values, but for the empty one. */
  get values(): string[] {
    return [...this.spellings.keys()].filter(Boolean);
  }

  /** Whether it sorts people into a few groups, or marks some of them, as a status in unknown words would. */
  sorts(rows: number): boolean {
    const groups = this.values.length + Number(this.filled < rows);
    return (
      groups > 1 && groups <= 4 && rows >= 2 * groups && this.values.every((value) => /^[^\d@]+$/.test(value))
    );
  }

  /** How many of the sample's cells fit, from 0 to 1. */
  share(fits: (cell: string) => unknown): number {
    return this.sample.filter(fits).length / (this.sample.length || 1);
  }

  tally(rows: number): ValueTally {
    const tally = new ValueTally();
    for (const [value, count] of this.spellings) tally.add(value, count);
    if (rows > this.filled) tally.add('', rows - this.filled);
    tally.overflowed ||= this.spellings.size > MOST_SPELLINGS;
    return tally;
  }
}
