import { Body, Controller, Get, Post, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { stepOf } from '../auth/second-factor/codes.js';
import { SecondFactor } from '../auth/second-factor/second-factor.service.js';
import { Sessions } from '../auth/sessions/sessions.service.js';
import { failure, success } from '../club/toasts.js';
import { page, redirect, refusal, type Answer } from '../web/answers.js';
import { Form } from '../web/forms/form.decorator.js';
import { AuthenticatorDto, ProofDto } from './account.dto.js';
import { setupPage } from './authenticator-setup.js';
import { OwnAccount, ownEmail } from './own-account.service.js';

const WRONG =
  'That code does not match. Check that you scanned this QR code, and try the one your app shows now.';
const alreadyOn = success('Your authenticator app is on', 'You can make new recovery codes at any time.');

@Controller('account')
export class AuthenticatorController {
  constructor(
    private readonly own: OwnAccount,
    private readonly secondFactor: SecondFactor,
    private readonly sessions: Sessions,
  ) {}

  @Get('authenticator')
  async show(@Req() request: Request): Promise<Answer> {
    const { hasSecondFactor } = await this.own.summary(request);
    return hasSecondFactor ? redirect('/account') : setupPage(request);
  }

  @Post('authenticator')
  @Form({ page: ({ secret }, request) => setupPage(request, secret) })
  async turnOn(
    @Body() { secret, code, password }: AuthenticatorDto,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    const account = await this.own.proved(request, password);
    if (account.totpSecret) return redirect('/account', alreadyOn);
    const step = stepOf(secret, code);
    if (!step) return refusal(422, failure('Wrong code', WRONG), { code: WRONG });
    const turnedOn = await this.secondFactor.turnOn(account, { secret, step });
    if (!turnedOn) return redirect('/account', alreadyOn);
    await this.sessions.start(request, response, turnedOn.account);
    return page('account/recovery-codes', { codes: turnedOn.codes });
  }

  @Get('recovery-codes')
  askToRenew(@Req() request: Request): Answer {
    return page('account/renew-codes', ownEmail(request));
  }

  @Post('recovery-codes')
  @Form({ page: (_, request) => page('account/renew-codes', ownEmail(request)) })
  async renew(@Body() { password }: ProofDto, @Req() request: Request): Promise<Answer> {
    const codes = await this.secondFactor.renewCodes(await this.own.proved(request, password));
    return codes ? page('account/recovery-codes', { codes }) : redirect('/account/authenticator');
  }

  @Get('authenticator/removal')
  askToTurnOff(@Req() request: Request): Answer {
    return page('account/authenticator-removal', ownEmail(request));
  }

  @Post('authenticator/removal')
  @Form({ page: (_, request) => page('account/authenticator-removal', ownEmail(request)) })
  async turnOff(@Body() { password }: ProofDto, @Req() request: Request): Promise<Answer> {
    await this.secondFactor.turnOff(await this.own.proved(request, password));
    return redirect('/account', success('Authenticator app off', 'Signing in now takes only your password.'));
  }
}
