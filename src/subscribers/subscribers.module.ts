import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { LinksModule } from '../links/links.module.js';
import { MailModule } from '../mail/mail.module.js';
import { Application } from './applications/application.entity.js';
import { ApplicationsController } from './applications/applications.controller.js';
import { Applications } from './applications/applications.service.js';
import { Letter } from './letters/letter.entity.js';
import { Letters } from './letters/letters.service.js';
import { Subscriber } from './subscriber.entity.js';
import { Tallies } from './tallies.service.js';
import { ConfirmationController } from './waitlist/confirmation.controller.js';
import { EntryController } from './waitlist/entry.controller.js';
import { JoiningController } from './waitlist/joining.controller.js';
import { UnsubscribeController } from './waitlist/unsubscribe.controller.js';
import { WaitlistEntry } from './waitlist/waitlist-entry.entity.js';
import { Waitlist } from './waitlist/waitlist.service.js';

@Module({
  imports: [
    LinksModule,
    MailModule,
    TypeOrmModule.forFeature([Subscriber, Application, WaitlistEntry, Letter]),
  ],
  controllers: [
    ApplicationsController,
    JoiningController,
    ConfirmationController,
    EntryController,
    UnsubscribeController,
  ],
  providers: [Applications, Waitlist, Letters, Tallies],
  exports: [Applications, Waitlist, Letters, Tallies],
})
export class SubscribersModule {}
