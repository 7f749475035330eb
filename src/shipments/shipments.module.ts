import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AuthModule } from '../auth/auth.module.js';
import { LinksModule } from '../links/links.module.js';
import { MailModule } from '../mail/mail.module.js';
import { MembershipsModule } from '../memberships/memberships.module.js';
import { PartnersModule } from '../partners/partners.module.js';
import { PeopleModule } from '../people/people.module.js';
import { WebModule } from '../web/web.module.js';
import { CardContents } from './cards/card-contents.service.js';
import { CardPages } from './cards/card-pages.js';
import { CardController } from './cards/card.controller.js';
import { Card } from './cards/card.entity.js';
import { Cards } from './cards/cards.service.js';
import { Replacements } from './cards/replacements.service.js';
import { WalletController } from './cards/wallet.controller.js';
import { CardCosts } from './costs/card-costs.service.js';
import { ShipmentMargins } from './costs/shipment-margins.service.js';
import { SpendingTally } from './costs/spending-tally.entity.js';
import { OperatorNotices } from './operator-notices.service.js';
import { OwedMembers } from './owed-members.service.js';
import { PackageMails } from './package-mails.service.js';
import { Package } from './package.entity.js';
import { PackagesStep } from './packages-step.service.js';
import { Packing } from './packing.service.js';
import { HoldersStep } from './receipts/holders-step.service.js';
import { OpenRunStep } from './receipts/open-run-step.service.js';
import { LostPackages } from './receipts/lost-packages.service.js';
import { ReceiptWitness } from './receipts/receipt-witness.service.js';
import { Receipt } from './receipts/receipt.entity.js';
import { Receipts } from './receipts/receipts.service.js';
import { SentCardsStep } from './receipts/sent-cards-step.service.js';
import { UnrecordedStep } from './receipts/unrecorded-step.service.js';
import { CardChecks } from './redemptions/card-checks.service.js';
import { Redemption } from './redemptions/redemption.entity.js';
import { Redemptions } from './redemptions/redemptions.service.js';
import { Takings } from './redemptions/takings.service.js';
import { ShipmentStatuses } from './shipment-statuses.service.js';
import { ShipmentRuns } from './shipment-runs.service.js';
import { Shipment, ShipmentPartner } from './shipment.entity.js';
import { Shipments } from './shipments.service.js';
import { SkippedMember } from './skipped-member.entity.js';
import { Undelivered } from './undelivered.service.js';
import { UnreadPackages } from './unread-packages.service.js';

const afterLoss = [
  Receipts,
  ReceiptWitness,
  SentCardsStep,
  HoldersStep,
  UnrecordedStep,
  OpenRunStep,
  UnreadPackages,
];
const offered = [
  CardCosts,
  ShipmentMargins,
  LostPackages,
  Shipments,
  ShipmentStatuses,
  Undelivered,
  PackageMails,
  Cards,
  CardContents,
  Replacements,
  ShipmentRuns,
  CardChecks,
  Redemptions,
  Takings,
];

@Module({
  imports: [
    AuthModule,
    LinksModule,
    MailModule,
    MembershipsModule,
    PartnersModule,
    PeopleModule,
    WebModule,
    TypeOrmModule.forFeature([
      Shipment,
      ShipmentPartner,
      Package,
      Card,
      SkippedMember,
      Receipt,
      Redemption,
      SpendingTally,
    ]),
  ],
  controllers: [CardController, WalletController],
  providers: [...offered, ...afterLoss, OwedMembers, Packing, OperatorNotices, CardPages, PackagesStep],
  exports: offered,
})
export class ShipmentsModule {}
