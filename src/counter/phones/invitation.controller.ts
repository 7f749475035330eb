import { createHmac, randomBytes } from 'node:crypto';
import { Body, Controller, Get, Post, Query, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { browserName } from '../../auth/sessions/browser-name.js';
import { deadLink } from '../../club/errors.js';
import { Links } from '../../links/links.service.js';
import { Public } from '../../web/access.guard.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { Cookies } from '../../web/cookies.service.js';
import { SignedLink } from '../../web/forms/form.decorator.js';
import { PhoneInvitations } from './invitations.service.js';
import { PhoneCookie } from './phone-cookie.service.js';

const newSecret = (): string => randomBytes(32).toString('base64url');

/** Behind the link in an invitation. Only its button spends it. */
@Public()
@SignedLink()
@Controller('counter/invitation')
export class InvitationController {
  constructor(
    private readonly invitations: PhoneInvitations,
    private readonly phoneCookie: PhoneCookie,
    private readonly cookies: Cookies,
    private readonly links: Links,
  ) {}

  @Get()
  async show(
    @Query('token') token: string,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    const id = this.links.verify('counter-invitation', token)?.id;
    const phone = await this.phoneCookie.phoneOf(request);
    // People find their way back to a counter through its mail, also once the link has run out.
    if (phone && (!id || id === phone.id)) return redirect('/counter');
    const { name } = await this.invitations.partnerOf(id ?? deadLink('counter-invitation'));
    this.cookies.set(response, 'invited', this.cookies.read(request, 'invited') ?? newSecret());
    return page('counter/invitation', { token, partner: name, formerPartner: phone?.partnerName });
  }

  @Post()
  async accept(
    @Body('token') link: unknown,
    @Req() request: Request,
    @Res({ passthrough: true }) response: Response,
  ): Promise<Answer> {
    const { id } = this.links.verify('counter-invitation', link) ?? deadLink('counter-invitation');
    // The same browser works out the same token, so a double tap or a lost answer does not waste the invitation.
    const token = createHmac('sha256', this.cookies.read(request, 'invited') ?? newSecret())
      .update(String(link))
      .digest('base64url');
    await this.invitations.accept(id, {
      token,
      browser: browserName(request.headers['user-agent']),
      former: await this.phoneCookie.phoneOf(request),
    });
    this.phoneCookie.set(response, token);
    return redirect('/counter');
  }
}
