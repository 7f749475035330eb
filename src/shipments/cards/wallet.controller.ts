import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { withMinimumDuration } from '../../auth/minimum-duration.js';
import { deadLink } from '../../club/errors.js';
import { success } from '../../club/toasts.js';
import { PersonLinks } from '../../people/person-links.service.js';
import { Public } from '../../web/access.guard.js';
import { page, received, sharedPage, type Answer } from '../../web/answers.js';
import { EmailDto } from '../../web/forms/email.dto.js';
import { Form } from '../../web/forms/form.decorator.js';
import { CurrentViewer, type Viewer } from '../../web/viewer.js';
import { PackageMails } from '../package-mails.service.js';
import { CardPages } from './card-pages.js';

/** All of a person's cards, signed in or by a mailed link. */
@Controller()
export class WalletController {
  constructor(
    private readonly pages: CardPages,
    private readonly personLinks: PersonLinks,
    private readonly mails: PackageMails,
  ) {}

  @Get('account/cards')
  signedIn(@CurrentViewer() { personId }: Viewer): Promise<Answer> {
    return this.pages.wallet(personId);
  }

  @Public()
  @Get('cards/wallet')
  async byLink(@Query('token') token: unknown): Promise<Answer> {
    const person = await this.personLinks.findByToken('wallet', token);
    return person ? this.pages.wallet(person.id) : deadLink('cards');
  }

  @Public()
  @Get('cards')
  linkForm(): Answer {
    return sharedPage('auth/link-request', { action: '/cards' });
  }

  /** Answers alike whether or not the address has cards. */
  @Public()
  @Post('cards')
  @Form({ page: () => page('auth/link-request', { action: '/cards' }) })
  async mailLink(@Body() { email }: EmailDto): Promise<Answer> {
    await withMinimumDuration(() => this.mails.sendWalletLink(email));
    return received(
      '/cards',
      success('Check your email', `If ${email} has cards, look there for our link.`),
      email,
    );
  }
}
