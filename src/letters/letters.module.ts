import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MailModule } from '../mail/mail.module.js';
import { SubscribersModule } from '../subscribers/subscribers.module.js';
import { Letter } from './letter.entity.js';
import { Letters } from './letters.service.js';

@Module({
  imports: [MailModule, SubscribersModule, TypeOrmModule.forFeature([Letter])],
  providers: [Letters],
  exports: [Letters],
})
export class LettersModule {}
