import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.js';
import { MailModule } from '../mail/mail.module.js';
import { PeopleModule } from '../people/people.module.js';
import { SubscribersModule } from '../subscribers/subscribers.module.js';
import { AccountController } from './account.controller.js';
import { AuthenticatorController } from './authenticator.controller.js';
import { BrowsersController } from './browsers.controller.js';
import { DeletionController } from './deletion.controller.js';
import { EmailController } from './email.controller.js';
import { MyDataController } from './my-data.controller.js';
import { OwnAccount } from './own-account.service.js';
import { OwnData } from './own-data.service.js';
import { OwnEntryController } from './own-entry.controller.js';
import { PasswordController } from './password.controller.js';
import { WholeDataController } from './whole-data.controller.js';

@Module({
  imports: [AuthModule, SubscribersModule, MailModule, PeopleModule],
  controllers: [
    AccountController,
    OwnEntryController,
    PasswordController,
    EmailController,
    BrowsersController,
    AuthenticatorController,
    DeletionController,
    WholeDataController,
    MyDataController,
  ],
  providers: [OwnAccount, OwnData],
})
export class AccountModule {}
