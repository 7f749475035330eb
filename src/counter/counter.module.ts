import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { LinksModule } from '../links/links.module.js';
import { MailModule } from '../mail/mail.module.js';
import { PartnersModule } from '../partners/partners.module.js';
import { PeopleModule } from '../people/people.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { WebModule } from '../web/web.module.js';
import { CounterCardsController } from './cards.controller.js';
import { Counter } from './counter.service.js';
import { Guesses } from './guesses.service.js';
import { CounterPhone } from './phones/counter-phone.entity.js';
import { InvitationController } from './phones/invitation.controller.js';
import { PhoneInvitations } from './phones/invitations.service.js';
import { PhoneCookie } from './phones/phone-cookie.service.js';
import { PhonesStep } from './phones/phones-step.service.js';
import { Phones } from './phones/phones.service.js';
import { RedemptionsStep } from './redemptions-step.service.js';
import { RedemptionsController } from './redemptions.controller.js';
import { Screens } from './screens.js';
import { ShipmentNotices } from './shipment-notices.service.js';
import { SpentLists } from './spent-lists.service.js';
import { StatementController } from './statement.controller.js';

const offered = [Phones, PhoneInvitations, SpentLists];

@Module({
  imports: [
    LinksModule,
    MailModule,
    PartnersModule,
    PeopleModule,
    ShipmentsModule,
    WebModule,
    TypeOrmModule.forFeature([CounterPhone]),
  ],
  controllers: [InvitationController, CounterCardsController, RedemptionsController, StatementController],
  providers: [
    ...offered,
    Counter,
    Screens,
    Guesses,
    PhoneCookie,
    PhonesStep,
    RedemptionsStep,
    ShipmentNotices,
  ],
  exports: offered,
})
export class CounterModule {}
