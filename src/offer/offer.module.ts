import { Global, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { CurrentOffer } from './current-offer.service.js';
import { PlanPrice } from './plan-price.entity.js';
import { Plans } from './plans.service.js';
import { StoredPlan } from './stored-plan.entity.js';

@Global()
@Module({
  imports: [TypeOrmModule.forFeature([StoredPlan, PlanPrice])],
  providers: [CurrentOffer, Plans],
  exports: [CurrentOffer, Plans],
})
export class OfferModule {}
