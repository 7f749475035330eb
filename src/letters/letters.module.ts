import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { LinksModule } from '../links/links.module.js';
import { MailModule } from '../mail/mail.module.js';
import { PeopleModule } from '../people/people.module.js';
import { SubscribersModule } from '../subscribers/subscribers.module.js';
import { LetterRuns } from './letter-runs.service.js';
import { LetterProgress } from './letter-progress.service.js';
import { Letter } from './letter.entity.js';
import { LettersStep } from './letters-step.service.js';
import { Letters } from './letters.service.js';
import { Readers } from './readers.service.js';
import { UnsubscribeController } from './unsubscribe.controller.js';
import { Unsubscribes } from './unsubscribes.service.js';

const offered = [Letters, LetterRuns, Readers, LetterProgress];

@Module({
  imports: [LinksModule, MailModule, PeopleModule, SubscribersModule, TypeOrmModule.forFeature([Letter])],
  controllers: [UnsubscribeController],
  providers: [...offered, Unsubscribes, LettersStep],
  exports: offered,
})
export class LettersModule {}
