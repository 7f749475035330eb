import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Log } from '../config/log.js';
import { repeat } from '../config/repeat.js';
import { JobLeases } from './job-leases.service.js';

const POLL_MS = 500;
const LONGEST_RETRY_MS = 60_000;

/** Does one short part of the work, and says whether more is left. After a crash it is simply called again. */
export type Batch = () => Promise<boolean>;

/** For work that can be given up. Work without it, such as a shipment's, is tried for as long as it takes. */
export interface Deaths {
  /** Ends the piece of work that is next in turn, and shows the operator this reason. */
  giveUp: (reason: string) => Promise<void>;
  /** Whether a new worker goes on where the last one died. Only deaths with no batch done between them count then. */
  resumes: boolean;
}

const MOST_DEATHS = 3;
const GIVEN_UP = `The worker died ${MOST_DEATHS} times over this, most likely for lack of memory, so it was given up.`;

/** Background jobs that advance in batches. It needs only Postgres, so neither a crash nor Redis can lose it. */
@Injectable()
export class LongWork implements OnModuleDestroy {
  private readonly batches = new Map<string, { batch: Batch; deaths?: Deaths }>();
  private readonly retries = new Map<string, { waitMs: number; at: number }>();
  private stop?: () => void;

  constructor(
    private readonly database: DataSource,
    private readonly leases: JobLeases,
    private readonly log: Log,
  ) {}

  register(name: string, batch: Batch, deaths?: Deaths): void {
    this.batches.set(name, { batch, deaths });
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
    this.stop = repeat(POLL_MS, () => this.poll());
  }

  onModuleDestroy(): void {
    this.stop?.();
  }

  private async poll(): Promise<void> {
    const due = await this.database.query<{ name: string }[]>(
      'SELECT DISTINCT name FROM work_requests WHERE due_at <= now()',
    );
    for (const { name } of due) {
      if ((this.retries.get(name)?.at ?? 0) > performance.now()) continue;
      this.run(name).catch((err: unknown) => this.retryLater(name, err));
    }
  }

  private async run(name: string): Promise<void> {
    const work = this.batches.get(name);
    if (!work) return; // A newer version asked for it, and that version's worker will do it.
    const { batch, deaths } = work;
    await this.leases.runAlone(`work:${name}`, async () => {
      // A request made from here on stays, since the last batch may not see its work.
      const requests = await this.dueRequests(name);
      if (requests.length === 0) return;
      let died = deaths ? await this.deathsOver(requests) : 0;
      if (deaths && died >= MOST_DEATHS) {
        this.log.warn(`The long work "${name}" has killed ${died} workers, and is given up`);
        await deaths.giveUp(GIVEN_UP);
        died = 0;
      }
      // A dying worker can write nothing, so each run counts as a death until it has ended in good order.
      const note = async (count: number): Promise<void> => {
        if (deaths)
          await this.database.query('UPDATE work_requests SET deaths = $2 WHERE id = ANY($1)', [
            requests,
            count,
          ]);
      };
      await note(died + 1);
      try {
        for (let more = true; more;) {
          if (this.leases.stopping) return;
          more = await batch();
          this.retries.delete(name);
          if (deaths?.resumes && died > 0) {
            died = 0;
            await note(1);
          }
        }
        await this.database.query('DELETE FROM work_requests WHERE id = ANY($1)', [requests]);
      } finally {
        await note(died);
      }
    });
  }

  private async deathsOver(requests: string[]): Promise<number> {
    const [{ deaths }] = await this.database.query<[{ deaths: number | null }]>(
      'SELECT max(deaths) AS deaths FROM work_requests WHERE id = ANY($1)',
      [requests],
    );
    return deaths ?? 0;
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
