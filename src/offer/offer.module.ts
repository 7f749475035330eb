import { Global, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { CurrentOffer } from './current-offer.service.js';
import { PlanPrice } from './plan-price.entity.js';
import { Plans } from './plans.service.js';
import { StoredPlan } from './stored-plan.entity.js';
import { StoredSwitch } from './stored-switch.entity.js';
import { Switchboard } from './switchboard.service.js';
import { BrandFiles } from './words/brand-files.service.js';
import { Edits } from './words/edits.service.js';
import { LegalWording } from './words/legal-wording.entity.js';
import { LegalWordings } from './words/legal-wordings.service.js';
import { PictureFile } from './words/picture-file.entity.js';
import { SitePictures } from './words/site-pictures.service.js';
import { StoredEdit } from './words/stored-edit.entity.js';

@Global()
@Module({
  imports: [
    TypeOrmModule.forFeature([StoredPlan, PlanPrice, StoredEdit, PictureFile, StoredSwitch, LegalWording]),
  ],
  providers: [CurrentOffer, Plans, Edits, SitePictures, BrandFiles, Switchboard, LegalWordings],
  exports: [CurrentOffer, Plans, Edits, SitePictures, BrandFiles, Switchboard],
})
export class OfferModule {}
