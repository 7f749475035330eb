const REGAIN_ONE_MS = 5000;

/** How many connections a worker may use: fewer after the server has refused one, and slowly more again. */
export class ConnectionLimit {
  private cutTo = Infinity;
  private cutAt = 0;

  constructor(private readonly ceiling: number) {}

  get current(): number {
    return Math.min(this.ceiling, this.cutTo + Math.floor((performance.now() - this.cutAt) / REGAIN_ONE_MS));
  }

  /** `others` is how many sends were under way beside the one that was refused. */
  cut(others: number): void {
    this.cutTo = Math.max(1, Math.min(this.current - 1, others));
    this.cutAt = performance.now();
  }
}
