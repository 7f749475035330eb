import { Injectable } from '@nestjs/common';
import type { RequestHandler } from 'express';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Hold } from '../database/restores/hold.service.js';
import { Storage } from '../database/storage.js';
import { MailHealth } from '../mail/mail-health.service.js';
import { outcomeLabel, sendResults } from '../mail/outcome.js';
import { PageCache } from '../web/pages/page-cache.service.js';
import { routeOf } from '../web/route.js';
import { PostgresStatus } from './postgres-status.service.js';

/** Request figures are this process's own. Mail figures come from Postgres, and are the same from every process. */
@Injectable()
export class Metrics {
  private readonly web = new Registry();
  private readonly countedHits = new Map<string, number>();

  private readonly requests = new Counter({
    name: 'http_requests_total',
    help: 'Requests answered, those from the page cache included',
    labelNames: ['method', 'route', 'status', 'cache'],
    registers: [this.web],
  });

  private readonly durations = new Histogram({
    name: 'http_request_duration_seconds',
    help: 'Time taken by requests that the page cache did not answer',
    labelNames: ['method', 'route'],
    registers: [this.web],
  });

  constructor(
    private readonly cache: PageCache,
    private readonly mailHealth: MailHealth,
    private readonly postgres: PostgresStatus,
    private readonly storage: Storage,
    private readonly hold: Hold,
  ) {}

  /** Labels hold the route's pattern and never the path, so no client can add a series. */
  readonly timeRequests: RequestHandler = (request, response, next) => {
    const started = performance.now();
    response.once('finish', () => {
      const labels = { method: request.method, route: routeOf(request) ?? 'other' };
      this.durations.observe(labels, (performance.now() - started) / 1000);
      this.requests.inc({ ...labels, status: response.statusCode, cache: 'miss' });
    });
    next();
  };

  async text(): Promise<string> {
    this.countCacheHits();
    return Registry.merge([this.web, await this.mail()]).metrics();
  }

  /** The cache counts its hits in a Map, which is cheaper than a labeled counter. This copies them over. */
  private countCacheHits(): void {
    for (const [route, hits] of this.cache.hits) {
      this.requests.inc(
        { method: 'GET', route, status: 200, cache: 'hit' },
        hits - (this.countedHits.get(route) ?? 0),
      );
      this.countedHits.set(route, hits);
    }
  }

  private async mail(): Promise<Registry> {
    const registry = new Registry();
    const gauge = (name: string, help: string, value: number): void =>
      new Gauge({ name, help, registers: [registry] }).set(value);

    const known = await Promise.all([
      this.mailHealth.report(),
      this.mailHealth.outcomeTotals(),
      this.storage.fullness(),
      this.hold.isOn(),
    ]).catch(() => undefined);
    gauge(
      'postgres_up',
      'Whether Postgres answers. While it is down or busy, the mail figures are left out',
      known || (await this.postgres.check()) !== 'down' ? 1 : 0,
    );
    if (!known) return registry;

    const [{ waiting, failed, workersWithRedis, oldestWaitingAt }, totals, full, isOnHold] = known;
    gauge('postgres_full', 'Whether Postgres is out of disk space, or read-only', Number(full.postgres));
    gauge('redis_full', 'Whether Redis is at its maxmemory', Number(full.redis));
    gauge('restore_hold', 'Whether the club is on hold after a restore', Number(isOnHold));
    const age = oldestWaitingAt ? Math.max(0, Date.now() - oldestWaitingAt.getTime()) / 1000 : 0;
    gauge('outbox_depth', 'Mails waiting to be sent', waiting);
    gauge('outbox_oldest_waiting_seconds', 'Age of the oldest waiting mail', age);
    gauge('outbox_failed', 'Mails that were given up on', failed);
    gauge('mail_workers', 'Workers that are alive and reach Redis', workersWithRedis);
    const sends = new Counter({
      name: 'mail_sends_total',
      help: 'Tries at sending, by outcome',
      labelNames: ['outcome'],
      registers: [registry],
    });
    for (const outcome of sendResults.map(outcomeLabel))
      sends.inc({ outcome }, Number(totals.find((row) => row.outcome === outcome)?.total ?? 0));
    return registry;
  }
}
