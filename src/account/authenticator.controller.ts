import { Body, Controller, Get, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import type { Account } from '../auth/account.entity.js';
import { stepOf } from '../auth/second-factor/codes.js';
import { SecondFactor } from '../auth/second-factor/second-factor.service.js';
import { Sessions } from '../auth/sessions/sessions.service.js';
import { failure, success } from '../club/toasts.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { page, redirect, refusal, type Answer } from '../web/answers.js';
import { Form } from '../web/forms/form.decorator.js';
import { stampOf } from '../web/forms/page-stamp.js';
import { CurrentViewer, type Viewer } from '../web/viewer.js';
import { AuthenticatorDto, ProofDto, RenewalDto } from './account.dto.js';
import { setupPage } from './authenticator-setup.js';
import { OwnAccount, ownEmail, repeatable } from './own-account.service.js';

const WRONG =
  'That code does not match. Check that you scanned this QR code, and try the one your app shows now.';
const alreadyOn = failure(
  'An app is on already',
  'It was set up from another page, so this one changed nothing.',
);
const noApp = failure('No app is on', 'Recovery codes come with an authenticator app. Set one up first.');

@Controller('account')
export class AuthenticatorController {
  constructor(
    private readonly own: OwnAccount,
    private readonly secondFactor: SecondFactor,
    private readonly sessions: Sessions,
    private readonly offer: CurrentOffer,
  ) {}

  @Get('authenticator')
  async show(@Req() request: Request): Promise<Answer> {
    const { hasSecondFactor } = await this.own.summary(request);
    return hasSecondFactor ? redirect('/account') : setupPage(request, this.offer.now);
  }

  @Post('authenticator')
  @Form({ page: ({ secret }, request, offer) => setupPage(request, offer, secret) })
  async turnOn(
    @Body() { secret, code, password }: AuthenticatorDto,
    @Req() request: Request,
  ): Promise<Answer> {
    const proved = await this.own.proved(request, password);
    const asking = { pageId: stampOf(request)?.pageId, post: repeatable(request) };
    if (proved.totpSecret) return this.showCodes(request, proved, this.secondFactor.issuedTo(proved, asking));
    const step = stepOf(secret, code);
    if (!step) return refusal(422, failure('Wrong code', WRONG), { code: WRONG });
    const { account, codes } = await this.secondFactor.turnOn(proved, { secret, step }, asking);
    return this.showCodes(request, account, codes);
  }

  @Get('recovery-codes')
  async askToRenew(@CurrentViewer() { id, email }: Viewer): Promise<Answer> {
    return page('account/renew-codes', { email, seen: await this.secondFactor.fingerprintOfCodes(id) });
  }

  @Post('recovery-codes')
  @Form({ page: (_, request) => page('account/renew-codes', ownEmail(request)) })
  async renew(@Body() { password, seen }: RenewalDto, @Req() request: Request): Promise<Answer> {
    const account = await this.own.proved(request, password);
    const codes = await this.secondFactor.renewCodes(account, { pageId: stampOf(request)?.pageId, seen });
    return codes ? page('account/recovery-codes', { codes }) : redirect('/account/authenticator', noApp);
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

  private async showCodes(request: Request, account: Account, codes: string[]): Promise<Answer> {
    if (codes.length === 0) return redirect('/account', alreadyOn);
    // A reload comes with the new session, and only an ended one needs replacing.
    const { onlyRepeats, passwordVersion } = request.session;
    if (onlyRepeats || passwordVersion !== account.passwordVersion)
      await this.sessions.replace(request, account);
    return page('account/recovery-codes', { codes });
  }
}
