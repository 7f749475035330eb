import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Log } from '../config/log.js';
import { JobLeases } from './job-leases.service.js';

const POLL_MS = 500;
const LONGEST_RETRY_MS = 60_000;

/** Does one short part of the work, and says whether more is left. After a crash it is simply called again. */
export type Batch = () => Promise<boolean>;

/** Background jobs that advance in batches. It needs only Postgres, so neither a crash nor Redis can lose it. */
@Injectable()
export class LongWork implements OnModuleDestroy {
  private readonly batches = new Map<string, Batch>();
  private readonly retries = new Map<string, { waitMs: number; at: number }>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly database: DataSource,
    private readonly leases: JobLeases,
    private readonly log: Log,
  ) {}

  register(name: string, batch: Batch): void {
    this.batches.set(name, batch);
  }

  /** Call it in the transaction that makes the work. Each request is a row of its own, so none waits for a lock. */
  async request(transaction: EntityManager, name: string, { afterSeconds = 0 } = {}): Promise<void> {
    if (!this.batches.has(name)) throw new Error(`The long work "${name}" has no handler`);
    await transaction.query(
      `INSERT INTO work_requests (name, due_at) VALUES ($1, now() + make_interval(secs => $2))`,
      [name, afterSeconds],
    );
  }

  /** For a command, which may have no worker: does the work here, or waits for the worker that has begun it. */
  async finish(name: string): Promise<void> {
    await this.run(name);
    while (!this.leases.stopping && (await this.dueRequests(name)).length > 0) {
      await sleep(POLL_MS);
      await this.run(name);
    }
  }

  start(): void {
    this.timer = setTimeout(() => void this.poll(), POLL_MS);
  }

  onModuleDestroy(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private async poll(): Promise<void> {
    const due = await this.database
      .query<{ name: string }[]>('SELECT DISTINCT name FROM work_requests WHERE due_at <= now()')
      .catch(() => []); // The mail relay reports an outage of Postgres.
    for (const { name } of due) {
      if ((this.retries.get(name)?.at ?? 0) > performance.now()) continue;
      this.run(name).catch((err: unknown) => this.retryLater(name, err));
    }
    this.timer?.refresh();
  }

  private async run(name: string): Promise<void> {
    const batch = this.batches.get(name);
    if (!batch) return; // A newer version asked for it, and that version's worker will do it.
    await this.leases.runAlone(`work:${name}`, async () => {
      // A request made from here on stays, since the last batch may not see its work.
      const requests = await this.dueRequests(name);
      if (requests.length === 0) return;
      for (let more = true; more;) {
        if (this.leases.stopping) return;
        more = await batch();
        this.retries.delete(name);
      }
      await this.database.query('DELETE FROM work_requests WHERE id = ANY($1)', [requests]);
    });
  }

  private async dueRequests(name: string): Promise<string[]> {
    const rows = await this.database.query<{ id: string }[]>(
      'SELECT id FROM work_requests WHERE name = $1 AND due_at <= now()',
      [name],
    );
    return rows.map(({ id }) => id);
  }

  private retryLater(name: string, err: unknown): void {
    const waitMs = Math.min(2 * (this.retries.get(name)?.waitMs ?? POLL_MS), LONGEST_RETRY_MS);
    this.retries.set(name, { waitMs, at: performance.now() + waitMs });
    this.log.warn(`The long work "${name}" failed, and will be tried again`, { err, waitMs });
  }
}
