import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Log } from '../config/log.js';
import { Settings } from '../config/settings.js';
import { Counters, type Limit } from '../database/counters.service.js';
import { Composer } from './composer.service.js';
import { Leases, type Leased } from './leases.service.js';
import type { Outcome } from './outcome.js';
import { Smtp } from './smtp.service.js';

/** One try at one outbox row: lease it, send it, and record what came of it. */
@Injectable()
export class Delivery {
  private readonly hourlyCap: Limit;

  constructor(
    private readonly database: DataSource,
    private readonly leases: Leases,
    private readonly composer: Composer,
    private readonly smtp: Smtp,
    private readonly log: Log,
    settings: Settings,
    counters: Counters,
  ) {
    this.hourlyCap = counters.limit('mail-cap', { uses: settings.anonymousMailPerHour, seconds: 3600 });
  }

  /** Gives nothing when the row is not for sending now: taken, finished, erased, or past its kind's cap. */
  async attempt(id: string): Promise<Outcome | undefined> {
    // After a later start the lease could end in mid-send, and another worker would send the mail too.
    const latestStart = performance.now() + this.leases.spareSeconds * 1000;
    const mail = await this.leases.take(id);
    if (!mail) return undefined;
    const wait = mail.capped ? await this.hourlyCap.use(mail.kind) : 0;
    if (wait > 0) {
      await this.leases.postponeCapped(mail, wait);
      return undefined;
    }
    if (performance.now() > latestStart) {
      await this.leases.release(mail);
      return undefined;
    }
    const outcome = await this.send(mail);
    await this.recordOutcome(mail, outcome);
    return outcome;
  }

  private async send(mail: Leased): Promise<Outcome> {
    try {
      return await this.smtp.send(this.composer.compose(mail));
    } catch (error) {
      // Deferred, not refused: during an upgrade, another worker may know a kind that this one does not.
      this.log.error('Could not compose a mail', error, { mail: mail.id, kind: mail.kind });
      return { result: 'deferred', answer: `The mail could not be composed: ${String(error)}` };
    }
  }

  private async recordOutcome(mail: Leased, outcome: Outcome): Promise<void> {
    await this.retry(() => this.leases.record(mail, outcome));
    if (outcome.affectsAll) await this.leases.pauseAllDue(outcome);
    this.log[outcome.result === 'sent' ? 'info' : 'warn'](`Mail ${outcome.result}`, {
      mail: mail.id,
      kind: mail.kind,
      status: outcome.status,
    });
  }

  /** Once SMTP has answered, sending again would make a duplicate. So only the write is repeated. */
  private async retry(write: () => Promise<void>): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        await write();
        return;
      } catch (err) {
        if (!this.database.isInitialized) throw err;
        if (tries === 1) this.log.warn('Waiting for Postgres to record what became of a mail', { err });
        await sleep(Math.min(tries * 100, 1000));
      }
    }
  }
}
