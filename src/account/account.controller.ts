import { Controller, Get, Req } from '@nestjs/common';
import type { Request } from 'express';
import { Browsers } from '../auth/sessions/browsers.service.js';
import { club } from '../club/club.js';
import { Settings } from '../config/settings.js';
import { Standings } from '../memberships/standings.service.js';
import { MembershipSummaries } from '../memberships/summaries.service.js';
import { Referrals } from '../subscribers/referrals/referrals.service.js';
import { LineNumbers } from '../subscribers/waitlist/line-numbers.service.js';
import { savedPreferences } from '../subscribers/waitlist/link-pages.js';
import { Waitlist } from '../subscribers/waitlist/waitlist.service.js';
import { page, type Answer } from '../web/answers.js';
import { CurrentViewer, type Viewer } from '../web/viewer.js';
import { OwnAccount } from './own-account.service.js';

const portlandTime = new Intl.DateTimeFormat('en-US', {
  timeZone: club.timeZone,
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

@Controller('account')
export class AccountController {
  constructor(
    private readonly own: OwnAccount,
    private readonly browsers: Browsers,
    private readonly waitlist: Waitlist,
    private readonly referrals: Referrals,
    private readonly numbers: LineNumbers,
    private readonly standings: Standings,
    private readonly summaries: MembershipSummaries,
    private readonly settings: Settings,
  ) {}

  @Get()
  async show(@CurrentViewer() { id, personId, email }: Viewer, @Req() request: Request): Promise<Answer> {
    const [{ pendingEmail, hasSecondFactor, recoveryCodesLeft }, entry, browsers] = await Promise.all([
      this.own.summary(request),
      this.waitlist.entryOf(personId),
      this.browsers.of(id, request.sessionID),
    ]);
    return page('account/overview', {
      settings: { email, pendingEmail, hasSecondFactor, recoveryCodesLeft },
      membership: await this.summaries.of(personId),
      isInvited: (await this.standings.of(personId)).standing === 'invited',
      hasLapsed: entry?.status === 'lapsed',
      takesCards: this.settings.stripe !== undefined,
      line: entry?.place
        ? { place: entry.place, numberInLine: await this.numbers.of(entry), ...savedPreferences(entry) }
        : null,
      referral: entry && (await this.referrals.of(entry)),
      browsers: browsers.map(({ id, name, isThisOne, activeAt }) => ({
        id,
        name,
        isThisOne,
        lastActive: portlandTime.format(activeAt),
      })),
    });
  }
}
