import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MailModule } from '../mail/mail.module.js';
import { MembershipsModule } from '../memberships/memberships.module.js';
import { PeopleModule } from '../people/people.module.js';
import { SubscribersModule } from '../subscribers/subscribers.module.js';
import { ImportListings } from './import-listings.service.js';
import { ImportPreviews } from './import-previews.service.js';
import { PreviewWork } from './preview-work.service.js';
import { ImportUndo } from './import-undo.service.js';
import { ImportWork } from './import-work.service.js';
import { Import, ImportFault, ImportListing, ImportRow } from './import.entity.js';
import { ImportsStep } from './imports-step.service.js';
import { Imports } from './imports.service.js';
import { MemberSources } from './members/member-source.js';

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
    MemberSources,
  ],
  exports: [Imports],
})
export class ImportsModule {}
