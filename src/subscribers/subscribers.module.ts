import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { MailModule } from '../mail/mail.module.js';
import { Application } from './applications/application.entity.js';
import { ApplicationsController } from './applications/applications.controller.js';
import { Applications } from './applications/applications.service.js';
import { Subscriber } from './subscriber.entity.js';

@Module({
  imports: [MailModule, TypeOrmModule.forFeature([Subscriber, Application])],
  controllers: [ApplicationsController],
  providers: [Applications],
  exports: [Applications],
})
export class SubscribersModule {}
