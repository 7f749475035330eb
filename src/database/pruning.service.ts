import { Injectable } from '@nestjs/common';
import { Log } from '../config/log.js';

/** In real time, like the timestamps that Postgres gives the rows. */
export const daysAgo = (days: number): Date => new Date(Date.now() - days * 86_400_000);

type Step = () => Promise<unknown>;

/** Each module adds the pruning of its own tables. The `pruning` schedule runs the steps in the order added. */
@Injectable()
export class Pruning {
  private readonly steps = new Map<string, Step>();
  private readonly lastSteps = new Map<string, Step>();

  constructor(private readonly log: Log) {}

  add(name: string, step: Step): void {
    this.steps.set(name, step);
  }

  /** For a step that removes what the others leave behind. */
  addLast(name: string, step: Step): void {
    this.lastSteps.set(name, step);
  }

  /** A step that fails does not stop the others. The run then fails, so that it is repeated. */
  async run(): Promise<void> {
    const failed: string[] = [];
    for (const [name, step] of [...this.steps, ...this.lastSteps]) {
      await step().catch((err: unknown) => {
        this.log.warn(`Could not prune ${name}`, { err });
        failed.push(name);
      });
    }
    if (failed.length > 0) throw new Error(`Could not prune ${failed.join(', ')}`);
  }
}
