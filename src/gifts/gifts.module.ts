import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { LinksModule } from '../links/links.module.js';
import { MailModule } from '../mail/mail.module.js';
import { MembershipsModule } from '../memberships/memberships.module.js';
import { PeopleModule } from '../people/people.module.js';
import { ShipmentsModule } from '../shipments/shipments.module.js';
import { GiftAcceptanceController } from './acceptance.controller.js';
import { GiftDeliveries } from './deliveries.service.js';
import { GiftMails } from './gift-mails.service.js';
import { GiftOrder } from './gift-order.entity.js';
import { GiftViews } from './gift-views.service.js';
import { Gift } from './gift.entity.js';
import { GiftsStep } from './gifts-step.service.js';
import { Gifts } from './gifts.service.js';
import { OpenGiftsStep } from './open-gifts-step.service.js';
import { GiftOrderController } from './order.controller.js';
import { PlanOffers } from './plan-offers.service.js';
import { GiftPurchaseController } from './purchase.controller.js';
import { GiftRefunds } from './refunds.service.js';
import { GiftsRestoreStep } from './restore-step.service.js';
import { GiftSales } from './sales.service.js';
import { UsedGiftsStep } from './used-gifts-step.service.js';

const offered = [Gifts, GiftRefunds, GiftViews, OpenGiftsStep];

@Module({
  imports: [
    LinksModule,
    MailModule,
    MembershipsModule,
    PeopleModule,
    ShipmentsModule,
    TypeOrmModule.forFeature([Gift, GiftOrder]),
  ],
  controllers: [GiftOrderController, GiftPurchaseController, GiftAcceptanceController],
  providers: [
    ...offered,
    GiftSales,
    GiftDeliveries,
    GiftMails,
    PlanOffers,
    GiftsStep,
    GiftsRestoreStep,
    UsedGiftsStep,
  ],
  exports: offered,
})
export class GiftsModule {}
