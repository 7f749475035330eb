import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { PeopleModule } from '../people/people.module.js';
import { SubscribersModule } from '../subscribers/subscribers.module.js';
import { WebModule } from '../web/web.module.js';
import { ContactStep } from './contact-step.service.js';
import { BatchCosts } from './costs/batch-costs.service.js';
import { BatchTerms } from './costs/batch-terms.entity.js';
import { CodeLot } from './costs/code-lot.entity.js';
import { PartnerClosing } from './costs/partner-closing.entity.js';
import { Payout } from './costs/payout.entity.js';
import { PayoutsStep } from './costs/payouts-step.service.js';
import { Payouts } from './costs/payouts.service.js';
import { CounterAndSheet } from './counter-and-sheet.service.js';
import { Partner } from './partner.entity.js';
import { Partners } from './partners.service.js';
import { PhotoFile } from './photos/photo-file.entity.js';
import { PhotosController } from './photos/photos.controller.js';
import { Photos } from './photos/photos.service.js';
import { PublishedPartners } from './published-partners.service.js';
import { Batches } from './stock/batches.service.js';
import { CardCode } from './stock/card-code.entity.js';
import { CodeBatch } from './stock/code-batch.entity.js';
import { LostCodes } from './stock/lost-codes.service.js';
import { SetAside, SpentCode } from './stock/set-aside.entity.js';
import { StockReports } from './stock/stock-reports.service.js';
import { Stock } from './stock/stock.service.js';
import { TypedCodes } from './stock/typed-codes.service.js';

const offered = [
  Partners,
  CounterAndSheet,
  PublishedPartners,
  Photos,
  Stock,
  Batches,
  StockReports,
  LostCodes,
  TypedCodes,
  BatchCosts,
  Payouts,
];

@Module({
  imports: [
    PeopleModule,
    SubscribersModule,
    WebModule,
    TypeOrmModule.forFeature([Partner, PhotoFile, CodeBatch, CardCode, SetAside, SpentCode]),
    TypeOrmModule.forFeature([BatchTerms, CodeLot, PartnerClosing, Payout]),
  ],
  controllers: [PhotosController],
  providers: [...offered, ContactStep, PayoutsStep],
  exports: offered,
})
export class PartnersModule {}
