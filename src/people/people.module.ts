import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { ActivityModule } from '../activity/activity.module.js';
import { Hold } from '../database/restores/hold.service.js';
import { LinksModule } from '../links/links.module.js';
import { MailModule } from '../mail/mail.module.js';
import { ActivityStep } from './activity-step.service.js';
import { AddressChanges } from './address-changes.service.js';
import { ErasedAddress } from './erased-address.entity.js';
import { ErasedAddresses } from './erased-addresses.service.js';
import { Erasures } from './erasures.service.js';
import { FormerAddress } from './former-address.entity.js';
import { LostDigests } from './lost-digests.service.js';
import { MailStep } from './mail-step.service.js';
import { MergedPerson } from './merged-person.entity.js';
import { PeopleInBulk } from './people-in-bulk.service.js';
import { People } from './people.service.js';
import { PersonLinks } from './person-links.service.js';
import { PersonRecords } from './person-records.service.js';
import { PersonSteps } from './person-steps.service.js';
import { Person } from './person.entity.js';
import { peopleStep } from './restore-step.js';

const exported = [
  People,
  PeopleInBulk,
  PersonSteps,
  PersonRecords,
  PersonLinks,
  Erasures,
  ErasedAddresses,
  AddressChanges,
];

@Module({
  imports: [
    ActivityModule,
    LinksModule,
    MailModule,
    TypeOrmModule.forFeature([Person, MergedPerson, FormerAddress, ErasedAddress]),
  ],
  providers: [LostDigests, ...exported, MailStep, ActivityStep],
  exports: exported,
})
export class PeopleModule {
  constructor(hold: Hold) {
    hold.addStep(peopleStep);
  }
}
