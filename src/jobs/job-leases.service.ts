import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import pTimeout from 'p-timeout';
import { DataSource } from 'typeorm';
import { repeat } from '../config/repeat.js';
import { JobLease } from './job-lease.entity.js';

const EXPIRY = `now() + interval '10 seconds'`;
const RENEW_EVERY_MS = 3000;
const FINISH_WITHIN_MS = 5000;

/** Lets one process at a time do a job. A lease is renewed while the job runs, so a killed worker's soon expires. */
@Injectable()
export class JobLeases implements OnModuleDestroy {
  /** True once the process is shutting down. No job starts after that. */
  stopping = false;
  private readonly running = new Map<string, Promise<void>>();

  constructor(private readonly database: DataSource) {}

  /** Does nothing when the job is being done already, here or elsewhere. */
  async runAlone(name: string, job: () => Promise<void>): Promise<void> {
    if (this.stopping || this.running.has(name)) return;
    const run = this.runLeased(name, job).finally(() => this.running.delete(name));
    this.running.set(name, run);
    await run;
  }

  /** A job that takes longer is cut off, and the next worker repeats it. */
  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    await pTimeout(Promise.allSettled(this.running.values()), {
      milliseconds: FINISH_WITHIN_MS,
      message: false,
    });
  }

  private async runLeased(name: string, job: () => Promise<void>): Promise<void> {
    const { manager } = this.database;
    const lease = { name, holder: randomUUID() };
    const taken = await manager.query<unknown[]>(
      `INSERT INTO job_leases (name, holder, expires_at) VALUES ($1, $2, ${EXPIRY})
       ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at
       WHERE job_leases.expires_at < now() RETURNING name`,
      [name, lease.holder],
    );
    if (taken.length === 0) return;
    const stopRenewing = repeat(RENEW_EVERY_MS, () =>
      manager.update(JobLease, lease, { expiresAt: () => EXPIRY }),
    );
    try {
      await job();
    } finally {
      stopRenewing();
      await manager.delete(JobLease, lease);
    }
  }
}
