import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { LinksModule } from '../links/links.module.js';
import { MailModule } from '../mail/mail.module.js';
import { PeopleModule } from '../people/people.module.js';
import { WebModule } from '../web/web.module.js';
import { Account } from './account.entity.js';
import { LoginThrottle } from './login-throttle.service.js';
import { EmailChanges } from './accounts/email-changes.service.js';
import { AccountsStep } from './accounts/accounts-step.service.js';
import { Accounts } from './accounts/accounts.service.js';
import { Notices } from './notices.service.js';
import { DeskRules } from './operators/desk-rules.entity.js';
import { FirstOperatorController } from './operators/first-operator.controller.js';
import { OperatorsStep } from './operators/operators-step.service.js';
import { Operators } from './operators/operators.service.js';
import { SecondFactorRule } from './operators/second-factor-rule.service.js';
import { SpareKeyMail } from './operators/spare-key-mail.service.js';
import { PasswordResetController } from './passwords/password-reset.controller.js';
import { PasswordRules } from './passwords/password-rules.service.js';
import { Passwords } from './passwords/passwords.service.js';
import { AuthenticatorKeys } from './second-factor/authenticator-keys.service.js';
import { ChallengeController } from './second-factor/challenge.controller.js';
import { LostApps } from './second-factor/lost-apps.service.js';
import { SecondFactor } from './second-factor/second-factor.service.js';
import { Browsers } from './sessions/browsers.service.js';
import { Session } from './sessions/session.entity.js';
import { SessionStore } from './sessions/session.store.js';
import { Sessions } from './sessions/sessions.service.js';
import { SignInFlow } from './sign-in/sign-in-flow.js';
import { PasswordStrategy } from './sign-in/password.strategy.js';
import { SignInController } from './sign-in/sign-in.controller.js';
import { SignUpConfirmationController } from './sign-up/confirmation.controller.js';
import { SignUpController } from './sign-up/sign-up.controller.js';
import { SignUp } from './sign-up/sign-up.entity.js';
import { SignUps } from './sign-up/sign-ups.service.js';

const shared = [
  Accounts,
  Operators,
  Sessions,
  Browsers,
  Passwords,
  PasswordRules,
  EmailChanges,
  SecondFactor,
  SecondFactorRule,
];

@Module({
  imports: [
    WebModule,
    MailModule,
    LinksModule,
    PeopleModule,
    TypeOrmModule.forFeature([Account, SignUp, Session, DeskRules]),
  ],
  controllers: [
    SignInController,
    SignUpController,
    SignUpConfirmationController,
    PasswordResetController,
    ChallengeController,
    FirstOperatorController,
  ],
  providers: [
    ...shared,
    AccountsStep,
    AuthenticatorKeys,
    LostApps,
    OperatorsStep,
    SpareKeyMail,
    SessionStore,
    SignUps,
    LoginThrottle,
    Notices,
    PasswordStrategy,
    SignInFlow,
  ],
  exports: shared,
})
export class AuthModule {}
