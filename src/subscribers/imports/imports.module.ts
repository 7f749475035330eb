import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MailModule } from '../../mail/mail.module.js';
import { PeopleModule } from '../../people/people.module.js';
import { SubscribersModule } from '../subscribers.module.js';
import { ImportChecks } from './import-checks.service.js';
import { ImportReading } from './import-reading.service.js';
import { ImportUndoing } from './import-undoing.service.js';
import { ImportWork } from './import-work.service.js';
import { Import, ImportFault, ImportRow } from './import.entity.js';
import { ImportsStep } from './imports-step.service.js';
import { Imports } from './imports.service.js';
import { ListWriter } from './list-writer.service.js';

@Module({
  imports: [
    MailModule,
    PeopleModule,
    SubscribersModule,
    TypeOrmModule.forFeature([Import, ImportRow, ImportFault]),
  ],
  providers: [Imports, ListWriter, ImportChecks, ImportReading, ImportWork, ImportUndoing, ImportsStep],
  exports: [Imports, ListWriter],
})
export class ImportsModule {}
