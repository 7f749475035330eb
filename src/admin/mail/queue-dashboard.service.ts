import { Injectable } from '@nestjs/common';
import type { Job, Queue } from 'bullmq';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { DataSource } from 'typeorm';
import { Activity } from '../../activity/activity.service.js';
import { SignedOut, Unavailable } from '../../club/errors.js';
import { MailLog } from '../../mail/mail-log.service.js';
import { MailQueue, type MailJob } from '../../mail/mail-queue.service.js';
import { requireAccess } from '../../web/access.guard.js';

export const QUEUE_DASHBOARD_PATH = '/admin/queues';

const ONLY_FAILED = 'Only failed mail can be retried. A mail that was sent is never sent again.';
const LOG_DECIDES =
  'The queue only follows the mail log, and can’t be changed here. Retry or cancel a mail in the mail log.';

/**
 * The gate in front of bull-board. Postgres decides what is sent, so the board can't change waiting
 * jobs, and its Retry is handed to the mail log.
 */
@Injectable()
export class QueueDashboard {
  private board?: Promise<RequestHandler>;

  constructor(
    private readonly database: DataSource,
    private readonly queue: MailQueue,
    private readonly mailLog: MailLog,
    private readonly activity: Activity,
  ) {}

  /** An Express router, which Nest's guards never see. It checks access itself, before all else. */
  router(): RequestHandler {
    const api = '/api/queues/:name';
    return express
      .Router()
      .use(async (request, _response, next) => {
        requireAccess(request, 'operators');
        if (!(await this.queue.answers()))
          throw new Unavailable(
            'The queue is out of reach',
            'Redis is not answering. Mail is safe, and the mail log still works.',
          );
        next();
      })
      .put(`${api}/retry/failed`, async (request, response) => {
        const jobs = await this.queueNamed(request.params.name)?.getFailed();
        await this.retry(jobs ?? [], request, response);
      })
      .put(`${api}/:jobId/retry`, async (request, response) => {
        const job = await this.queueNamed(request.params.name)?.getJob(request.params.jobId);
        await this.retry(job ? [job] : [], request, response);
      })
      .use(async (request, response, next) => {
        if (isHarmless(request)) await (await this.loadBoard())(request, response, next);
        else refuse(response, 405, request.path.includes('/retry/') ? ONLY_FAILED : LOG_DECIDES);
      });
  }

  private queueNamed(name: string): Queue<MailJob> | undefined {
    return this.queue.all.find((queue) => queue.name === name);
  }

  private async retry(jobs: Job<MailJob>[], { viewer }: Request, response: Response): Promise<void> {
    if (!viewer) throw new SignedOut();
    const retried = await this.database.transaction(async (transaction) => {
      const count = await this.mailLog.retry(
        transaction,
        jobs.map(({ data }) => data.id),
      );
      const line = { key: 'mail.queue-retried', facts: { count } } as const;
      if (count > 0)
        await this.activity.record(transaction, { kind: 'operator', personId: viewer.personId }, line);
      return count;
    });
    if (retried === 0) {
      refuse(response, 409, 'There is nothing to retry: the mail has since been sent, canceled or erased.');
      return;
    }
    // The relay makes a fresh job for each new try. One that is running can't be removed, and needn't be.
    await Promise.allSettled(jobs.map((job) => job.remove()));
    response.json({ retried, skipped: 0 });
  }

  /** Loaded on first use, since most processes never show it. */
  private loadBoard(): Promise<RequestHandler> {
    return (this.board ??= import('./bull-board.js').then(({ bullBoard }) =>
      bullBoard(this.queue.all, QUEUE_DASHBOARD_PATH),
    ));
  }
}

/** Looking, and clearing finished jobs away. */
const isHarmless = ({ method, path }: Request): boolean =>
  ['GET', 'HEAD'].includes(method) || (method === 'PUT' && /\/clean\/(completed|failed)$/.test(path));

/** bull-board shows `error` as a heading over `message`. */
function refuse(response: Response, status: number, message: string): void {
  response.status(status).json({ error: 'Nothing changed', message });
}
