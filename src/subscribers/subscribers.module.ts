import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { LinksModule } from '../links/links.module.js';
import { MailModule } from '../mail/mail.module.js';
import { PeopleModule } from '../people/people.module.js';
import { Application } from './applications/application.entity.js';
import { ApplicationsStep } from './applications/applications-step.service.js';
import { ApplicationsController } from './applications/applications.controller.js';
import { Applications } from './applications/applications.service.js';
import { Applying } from './applications/applying.service.js';
import { Objections } from './consents/objections.service.js';
import { Consent } from './consents/consent.entity.js';
import { Consents } from './consents/consents.service.js';
import { ImportedRecords } from './lists/imported-records.service.js';
import { ListWriter } from './lists/list-writer.service.js';
import { Referrals } from './referrals/referrals.service.js';
import { Sources } from './sources/sources.service.js';
import { SubscriberCounts } from './subscriber-counts.service.js';
import { SubscriberErasures } from './subscriber-erasures.service.js';
import { SubscriberNames } from './subscriber-names.service.js';
import { Subscriber } from './subscriber.entity.js';
import { EntryConfirmationController } from './waitlist/confirmation.controller.js';
import { EntryMoves } from './waitlist/entry-moves.service.js';
import { EntryController } from './waitlist/entry.controller.js';
import { JoiningController } from './waitlist/joining.controller.js';
import { Joining } from './waitlist/joining.service.js';
import { LineNumbers } from './waitlist/line-numbers.service.js';
import { WaitlistLine } from './waitlist/line.service.js';
import { MergedEntry } from './waitlist/merged-entry.entity.js';
import { NewsConsent } from './waitlist/news-consent.service.js';
import { WaitlistEntry } from './waitlist/waitlist-entry.entity.js';
import { WaitlistStep } from './waitlist/waitlist-step.service.js';
import { Waitlist } from './waitlist/waitlist.service.js';

const offered = [
  Applying,
  Applications,
  Joining,
  Waitlist,
  WaitlistLine,
  LineNumbers,
  NewsConsent,
  Consents,
  SubscriberCounts,
  SubscriberNames,
  Sources,
  Referrals,
  ListWriter,
  ImportedRecords,
];

@Module({
  imports: [
    LinksModule,
    MailModule,
    PeopleModule,
    TypeOrmModule.forFeature([Subscriber, Application, WaitlistEntry, MergedEntry, Consent]),
  ],
  controllers: [ApplicationsController, JoiningController, EntryConfirmationController, EntryController],
  providers: [...offered, Objections, SubscriberErasures, EntryMoves, ApplicationsStep, WaitlistStep],
  exports: offered,
})
export class SubscribersModule {}
