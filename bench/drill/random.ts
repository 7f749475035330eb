import { createHash } from 'node:crypto';

/** Choices that are the same for the same seed. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: number) {}

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return createHash('sha256').update(`${this.seed} ${++this.draws}`).digest().readUInt32BE() % limit;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
