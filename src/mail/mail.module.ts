import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DataSource, In, LessThan } from 'typeorm';
import { FAREWELL_HOURS, retentionDays } from '../club/retention.js';
import { daysAgo, Pruning } from '../database/pruning.service.js';
import { LinksModule } from '../links/links.module.js';
import { Attempts } from './attempts.service.js';
import { Composer } from './composer.service.js';
import { Delivery } from './delivery.service.js';
import { DoNotMail } from './do-not-mail/do-not-mail.service.js';
import { Listing } from './do-not-mail/listing.entity.js';
import { FeedbackReports } from './feedback/feedback-reports.service.js';
import { SnsConfirmation } from './feedback/sns-confirmation.entity.js';
import { SnsConfirmations } from './feedback/sns-confirmations.service.js';
import { HeldMail } from './held-mail.service.js';
import { LateProps } from './late-props.service.js';
import { FAREWELLS, MailEvents } from './mail-events.service.js';
import { OutboxNotifier } from './outbox-notifier.service.js';
import { Heartbeat } from './heartbeat.service.js';
import { Leases } from './leases.service.js';
import { MailHealth } from './mail-health.service.js';
import { MailLog } from './mail-log.service.js';
import { MailQueue } from './mail-queue.service.js';
import { MailWorker } from './mail-worker.service.js';
import { Mailing } from './mailing.entity.js';
import { Mailings } from './mailings.service.js';
import { OutboxMail } from './outbox-mail.entity.js';
import { Outbox } from './outbox.service.js';
import { OutcomeTotal } from './outcome-total.entity.js';
import { PersonMail } from './person-mail.service.js';
import { Previews } from './previews.service.js';
import { ChannelState } from './push-back/channel-state.entity.js';
import { Channels } from './push-back/channels.service.js';
import { Refusals } from './push-back/refusals.service.js';
import { Relay } from './relay.service.js';
import { Smtp } from './smtp.service.js';
import { WorkerStatus } from './worker-status.entity.js';

const exported = [
  Outbox,
  PersonMail,
  Mailings,
  MailLog,
  MailHealth,
  MailQueue,
  Previews,
  DoNotMail,
  FeedbackReports,
  SnsConfirmations,
  LateProps,
  MailEvents,
];

@Module({
  imports: [
    LinksModule,
    TypeOrmModule.forFeature([
      OutboxMail,
      Mailing,
      WorkerStatus,
      OutcomeTotal,
      Listing,
      SnsConfirmation,
      ChannelState,
    ]),
  ],
  providers: [
    ...exported,
    OutboxNotifier,
    Relay,
    MailWorker,
    Delivery,
    Leases,
    Attempts,
    Channels,
    Refusals,
    Composer,
    Smtp,
    Heartbeat,
    HeldMail,
  ],
  exports: exported,
})
export class MailModule {
  constructor(pruning: Pruning, { manager }: DataSource, queue: MailQueue) {
    pruning.add('the mail log', () =>
      manager.delete(OutboxMail, { finishedAt: LessThan(daysAgo(retentionDays.mailLog)) }),
    );
    pruning.add('farewells that could not leave', () =>
      manager.delete(OutboxMail, { kind: In(FAREWELLS), createdAt: LessThan(daysAgo(FAREWELL_HOURS / 24)) }),
    );
    pruning.add('dead workers', () => manager.delete(WorkerStatus, { seenAt: LessThan(daysAgo(1)) }));
    pruning.add('finished jobs', () => queue.pruneFinishedJobs());
  }
}
