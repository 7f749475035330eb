import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Log } from '../config/log.js';

const HOUR_MS = 3_600_000;

export const daysAgo = (days: number): Date => new Date(Date.now() - days * 24 * HOUR_MS);

/** Each module adds the pruning of its own tables. Every worker runs it all, at start and then hourly. */
@Injectable()
export class Housekeeping implements OnModuleDestroy {
  private readonly chores = new Map<string, () => Promise<unknown>>();
  private timer?: NodeJS.Timeout;
  private running?: Promise<void>;

  constructor(private readonly log: Log) {}

  add(name: string, chore: () => Promise<unknown>): void {
    this.chores.set(name, chore);
  }

  start(): void {
    this.running = this.run();
    this.timer = setTimeout(() => this.start(), HOUR_MS);
  }

  async run(): Promise<void> {
    for (const [name, chore] of this.chores) {
      await chore().catch((err: unknown) => this.log.warn(`Could not prune ${name}`, { err }));
    }
  }

  async onModuleDestroy(): Promise<void> {
    clearTimeout(this.timer);
    this.chores.clear();
    await this.running;
  }
}
