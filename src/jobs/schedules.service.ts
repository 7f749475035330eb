import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Clock } from '../config/clock.js';
import { Log } from '../config/log.js';
import { repeat } from '../config/repeat.js';
import { Settings } from '../config/settings.js';
import { JobLeases } from './job-leases.service.js';
import { ScheduleRun } from './schedule-run.entity.js';
import { lastDue, schedules, type ScheduleName } from './schedules.js';

type Handler = () => Promise<unknown>;

/**
 * Runs each schedule whose latest run is not recorded as finished. So a run that failed or was killed is
 * repeated, and after downtime one run makes up for all that were missed.
 */
@Injectable()
export class Schedules implements OnModuleDestroy {
  private readonly handlers = new Map<ScheduleName, Handler>();
  private stop?: () => void;

  constructor(
    private readonly database: DataSource,
    private readonly leases: JobLeases,
    private readonly clock: Clock,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  handle(name: ScheduleName, handler: Handler): void {
    this.handlers.set(name, handler);
  }

  start(): void {
    const missing = (Object.keys(schedules) as ScheduleName[]).filter((name) => !this.handlers.has(name));
    if (missing.length > 0) throw new Error(`These schedules have no handler: ${missing.join(', ')}`);
    // A clock that tests can move may jump at any moment.
    const everyMs = this.settings.clockFile ? 500 : 30_000;
    // The runs are not awaited, so that a slow schedule does not delay the others.
    this.stop = repeat(everyMs, () => Promise.resolve(void this.runDue()));
    void this.runDue();
  }

  onModuleDestroy(): void {
    this.stop?.();
  }

  /** Never rejects: a failure is logged, and the run stays due. */
  async runDue(): Promise<void> {
    await Promise.all(
      [...this.handlers].map(([name, handler]) =>
        this.runIfDue(name, handler).catch((err: unknown) =>
          this.log.warn(`The schedule "${name}" failed, and will be run again`, { err }),
        ),
      ),
    );
  }

  private async runIfDue(name: ScheduleName, handler: Handler): Promise<void> {
    const { manager } = this.database;
    const run = { name, dueAt: lastDue(schedules[name], this.clock.now()) };
    if (await manager.existsBy(ScheduleRun, run)) return;
    await this.leases.runAlone(`schedule:${name}`, async () => {
      // Another worker may have finished it before this one took the lease.
      if (await manager.existsBy(ScheduleRun, run)) return;
      await handler();
      await manager.insert(ScheduleRun, run);
    });
  }
}
