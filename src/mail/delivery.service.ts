import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import type { SendMailOptions } from 'nodemailer';
import { DataSource } from 'typeorm';
import type { EmailTemplate } from '../../views/emails/email.js';
import { emailOfKind } from '../../views/emails/index.js';
import { Log } from '../config/log.js';
import { Settings } from '../config/settings.js';
import { RateLimits, type Limit } from '../database/rate-limits.service.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { BrandFiles } from '../offer/words/brand-files.service.js';
import { Attempts } from './attempts.service.js';
import { Composer } from './composer.service.js';
import { DoNotMail, type ListingReason } from './do-not-mail/do-not-mail.service.js';
import { LateProps } from './late-props.service.js';
import { BATCH_PER_TURN, Leases, type Leased } from './leases.service.js';
import type { MailJob } from './mail-queue.service.js';
import type { SendOutcome } from './outcome.js';
import { Channels } from './push-back/channels.service.js';
import { Refusals } from './push-back/refusals.service.js';
import { itsOwnFault } from './push-back/verdict.js';
import { Smtp } from './smtp.service.js';

const LISTED = 'Not sent: the address was on the do-not-mail list';

/** What a complaint or an unsubscribe stops: letters to a list, and any mail whose link would unsubscribe from them all. */
const isUnasked = (email: EmailTemplate<object>): boolean =>
  (email.class === 'letter' && email.toList !== undefined) || email.toList === 'people';

/** One try at one outbox row: lease it, send it, and record what came of it. */
@Injectable()
export class Delivery {
  private readonly hourlyCap: Limit;
  private readonly listings = new DataLoader(
    (emails: readonly string[]) => this.lookUp(emails),
    BATCH_PER_TURN,
  );

  constructor(
    private readonly database: DataSource,
    private readonly leases: Leases,
    private readonly attempts: Attempts,
    private readonly refusals: Refusals,
    private readonly channels: Channels,
    private readonly doNotMail: DoNotMail,
    private readonly lateProps: LateProps,
    private readonly composer: Composer,
    private readonly offer: CurrentOffer,
    private readonly brand: BrandFiles,
    private readonly smtp: Smtp,
    private readonly log: Log,
    settings: Settings,
    limits: RateLimits,
  ) {
    this.hourlyCap = limits.limit('mail-cap', { uses: settings.anonymousMailPerHour, seconds: 3600 });
  }

  /** Gives nothing when the row is not for sending now: taken, finished, erased, stopped, or past its kind's cap. */
  async attempt(job: MailJob): Promise<SendOutcome | undefined> {
    // After a later start the lease could end in mid-send, and another worker would send the mail too.
    const latestStart = performance.now() + this.leases.spareSeconds * 1000;
    const mail = await this.leases.take(job);
    if (!mail) return undefined;
    const message = await this.prepare(mail).catch((error: unknown) => this.deferUnprepared(mail, error));
    if (!message) return undefined;
    if (performance.now() > latestStart) {
      await this.leases.release(mail);
      return undefined;
    }
    const channel = this.channels.of(mail);
    const reply = await this.smtp.send(channel, message);
    if ('fault' in reply) return this.logged(mail, await this.retry(() => this.refusals.record(mail, reply)));
    await this.retry(() => this.attempts.recordSent(mail, reply.accepted));
    if (mail.isProbe) await this.retry(() => this.channels.resume(channel));
    return this.logged(mail, { result: 'sent' });
  }

  /** The checks that are made as a mail leaves. When one stops it, the lease is ended and nothing is given. */
  private async prepare(mail: Leased): Promise<SendMailOptions | undefined> {
    const listed = await this.listings.load(mail.recipient);
    if (listed === 'bounce' || (listed && isUnasked(emailOfKind(mail.kind)))) {
      await this.attempts.recordStopped(mail, listed === 'bounce' ? 'failed' : 'cancelled', LISTED);
      return undefined;
    }
    const wait = mail.capped ? await this.hourlyCap.use(mail.kind) : 0;
    if (wait > 0) {
      await this.leases.postponeCapped(mail, wait);
      return undefined;
    }
    const props = await this.lateProps.of(mail);
    if (props) {
      const offer = await this.offer.since(mail.createdAt);
      const logo = emailOfKind(mail.kind).attachesLogo && (await this.brand.read('logo.png', offer));
      return this.composer.compose({ ...mail, props }, offer, logo);
    }
    await this.attempts.recordStopped(mail, 'cancelled', 'Not sent: it no longer applied');
    return undefined;
  }

  private async lookUp(emails: readonly string[]): Promise<(ListingReason | undefined)[]> {
    const reasons = await this.doNotMail.reasonsFor(this.database.manager, emails);
    // Someone who comes back after an erasure is sent a mail, so this is where their listing finds them again.
    if (reasons.size > 0) await this.doNotMail.relink(this.database.manager, [...reasons.keys()]);
    return emails.map((email) => reasons.get(email));
  }

  /** Deferred, not refused: during an upgrade, another worker may know a kind that this one does not. */
  private async deferUnprepared(mail: Leased, error: unknown): Promise<undefined> {
    this.log.error('Could not compose a mail', error, { mail: mail.id, kind: mail.kind });
    const lastAnswer = `The mail could not be composed: ${String(error)}`;
    await this.database.transaction((transaction) =>
      this.attempts.recordUnsent(transaction, mail, itsOwnFault({ permanent: false }, mail), { lastAnswer }),
    );
    return undefined;
  }

  private logged({ id, kind }: Leased, outcome: SendOutcome): SendOutcome {
    const { result, status } = outcome;
    this.log[result === 'sent' ? 'info' : 'warn'](`Mail ${result}`, { mail: id, kind, status });
    return outcome;
  }

  /** Once SMTP has answered, sending again would make a duplicate. So only the write is repeated. */
  private async retry<Result>(write: () => Promise<Result>): Promise<Result> {
    for (let tries = 1; ; tries++) {
      try {
        return await write();
      } catch (err) {
        if (!this.database.isInitialized) throw err;
        if (tries === 1) this.log.warn('Waiting for Postgres to record what became of a mail', { err });
        await sleep(Math.min(tries * 100, 1000));
      }
    }
  }
}
