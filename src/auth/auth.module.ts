import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { WebModule } from '../web/web.module.js';
import { Account } from './account.entity.js';
import { Guesses } from './guesses.service.js';
import { Session } from './sessions/session.entity.js';
import { SessionStore } from './sessions/session.store.js';
import { Sessions } from './sessions/sessions.service.js';
import { Entrance } from './sign-in/entrance.service.js';
import { PasswordStrategy } from './sign-in/password.strategy.js';
import { SignInController } from './sign-in/sign-in.controller.js';

@Module({
  imports: [WebModule, TypeOrmModule.forFeature([Account, Session])],
  controllers: [SignInController],
  providers: [SessionStore, Sessions, Guesses, PasswordStrategy, Entrance],
  exports: [Sessions],
})
export class AuthModule {}
