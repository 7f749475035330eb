import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MailModule } from '../mail/mail.module.js';
import { MembershipsModule } from '../memberships/memberships.module.js';
import { PeopleModule } from '../people/people.module.js';
import { SubscribersModule } from '../subscribers/subscribers.module.js';
import { ImportFaults } from './import-faults.service.js';
import { ImportListings } from './import-listings.service.js';
import { ImportPreviews } from './import-previews.service.js';
import { PreviewWork } from './preview-work.service.js';
import { ImportUndo } from './import-undo.service.js';
import { ImportWork } from './import-work.service.js';
import { Import, ImportFault, ImportListing, ImportRow } from './import.entity.js';
import { ImportsStep } from './imports-step.service.js';
import { Imports } from './imports.service.js';
import { MemberImports } from './members/member-imports.service.js';
import { MemberNews } from './members/member-news.service.js';
import { MemberPreviews } from './members/member-previews.service.js';
import { MemberRuns } from './members/member-runs.service.js';
import { MemberSheets } from './members/member-sheets.service.js';
import { MemberSources } from './members/member-source.js';
import { StripeImports } from './stripe/stripe-imports.service.js';
import { StripeSource } from './stripe/stripe-source.service.js';

@Module({
  imports: [
    MailModule,
    MembershipsModule,
    PeopleModule,
    SubscribersModule,
    TypeOrmModule.forFeature([Import, ImportRow, ImportFault, ImportListing]),
  ],
  providers: [
    Imports,
    ImportPreviews,
    PreviewWork,
    ImportWork,
    ImportUndo,
    ImportsStep,
    ImportListings,
    ImportFaults,
    MemberSources,
    MemberSheets,
    MemberNews,
    MemberRuns,
    MemberPreviews,
    MemberImports,
    StripeSource,
    StripeImports,
  ],
  exports: [Imports, MemberImports, MemberPreviews, StripeImports],
})
export class ImportsModule {}
