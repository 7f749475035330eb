import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import type { Request, RequestHandler, Response } from 'express';
import passport from 'passport';
import { Strategy } from 'passport-local';
import { DataSource, In } from 'typeorm';
import { clientOf } from '../../web/client-address.js';
import { cleanEmail } from '../../web/forms/email-address.js';
import { Account } from '../account.entity.js';
import { LoginThrottle } from '../login-throttle.service.js';
import { passwordMatches } from '../passwords/hashing.js';
import type { SignInDto } from './sign-in.dto.js';

@Injectable()
export class PasswordStrategy extends PassportStrategy(Strategy) {
  constructor(
    private readonly database: DataSource,
    private readonly throttle: LoginThrottle,
  ) {
    super({ usernameField: 'email', passReqToCallback: true });
  }

  /**
   * Runs after the form is checked, and not as a guard before it. Passport then reads the cleaned address,
   * and never finds a field missing, which would make it look in the query.
   */
  accountFor(request: Request, response: Response, form: SignInDto): Promise<Account | false> {
    request.body = form;
    // Passport hangs each request's callbacks on the strategy that it is given, so requests can't share one.
    const attempt = Object.create(this) as Strategy;
    return new Promise((resolve, reject) => {
      const done = (error: Error | null, account: Account | false): void =>
        error ? reject(error) : resolve(account);
      (passport.authenticate(attempt, done) as RequestHandler)(request, response, reject);
    });
  }

  async validate(request: Request, typed: string, password: string): Promise<Account | false> {
    // An older account may be stored under a spelling that is now cleaned, such as with a curly apostrophe.
    const email = cleanEmail(typed);
    const accounts = await this.database.manager.findBy(Account, { email: In([typed, email]) });
    const account = accounts.find((one) => one.email === typed) ?? accounts[0];
    const guess = { at: 'password', of: email, client: clientOf(request), accountId: account?.id } as const;
    const right = await this.throttle.check(guess, () => passwordMatches(account?.passwordHash, password));
    return (right && account) || false;
  }
}
