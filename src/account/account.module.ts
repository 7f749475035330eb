import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.js';
import { LinksModule } from '../links/links.module.js';
import { MailModule } from '../mail/mail.module.js';
import { MembershipsModule } from '../memberships/memberships.module.js';
import { PeopleModule } from '../people/people.module.js';
import { SubscribersModule } from '../subscribers/subscribers.module.js';
import { AccountController } from './account.controller.js';
import { AuthenticatorController } from './authenticator.controller.js';
import { BrowsersController } from './browsers.controller.js';
import { DeletionController } from './deletion.controller.js';
import { EmailController } from './email.controller.js';
import { BreaksController } from './membership/breaks.controller.js';
import { CheckoutController } from './membership/checkout.controller.js';
import { LeavingController } from './membership/leaving.controller.js';
import { MemberLinks } from './membership/member-links.service.js';
import { MembershipController } from './membership/membership.controller.js';
import { PortalController } from './membership/portal.controller.js';
import { MyDataController } from './my-data.controller.js';
import { OwnAccount } from './own-account.service.js';
import { OwnEntryController } from './own-entry.controller.js';
import { PasswordController } from './password.controller.js';
import { WholeDataController } from './whole-data.controller.js';

@Module({
  imports: [LinksModule, MembershipsModule, AuthModule, SubscribersModule, MailModule, PeopleModule],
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
    MembershipController,
    LeavingController,
    BreaksController,
    CheckoutController,
    PortalController,
  ],
  providers: [OwnAccount, MemberLinks],
})
export class AccountModule {}
