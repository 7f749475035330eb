import { Body, Controller, Get, Post, Query, type StreamableFile } from '@nestjs/common';
import { deadLink } from '../../club/errors.js';
import { success } from '../../club/toasts.js';
import { Settings } from '../../config/settings.js';
import { Links } from '../../links/links.service.js';
import { Public } from '../../web/access.guard.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { jsonDownload } from '../../web/downloads.js';
import { Form, SignedLink } from '../../web/forms/form.decorator.js';
import { Referrals } from '../referrals/referrals.service.js';
import { LineNumbers } from './line-numbers.service.js';
import { savedPreferences, typedPreferences } from './link-pages.js';
import type { WaitlistEntry } from './waitlist-entry.entity.js';
import { ChangesDto } from './waitlist.dto.js';
import { Waitlist } from './waitlist.service.js';

/** A person's own page. Its link is all they need, opens nothing but the entry, and lasts until the address changes. */
@Public()
@SignedLink()
@Controller('waitlist/entry')
export class EntryController {
  constructor(
    private readonly waitlist: Waitlist,
    private readonly referrals: Referrals,
    private readonly numbers: LineNumbers,
    private readonly links: Links,
    private readonly settings: Settings,
  ) {}

  @Get()
  async show(@Query('token') token: string): Promise<Answer> {
    const entry = await this.entryFor(token);
    const { email, place, status } = entry;
    return page('waitlist/entry', {
      email,
      place,
      numberInLine: await this.numbers.of(entry),
      invited: status === 'invited',
      lapsed: status === 'lapsed',
      referral: await this.referrals.of(entry),
      admitted: status === 'admitted',
      plansPath:
        status === 'lapsed' || (status === 'invited' && this.settings.stripe)
          ? this.links.path('plans', { id: entry.id, version: entry.linkVersion })
          : undefined,
      ...savedPreferences(entry, token),
    });
  }

  @Post()
  @Form({ page: (typed) => page('waitlist/preferences', typedPreferences(typed)) })
  async update(@Body('token') token: unknown, @Body() form: ChangesDto): Promise<Answer> {
    const link = this.links.verify('waitlist-entry', token);
    if (!link || !(await this.waitlist.update(link, form))) deadLink('waitlist');
    return redirect(
      this.links.path('waitlist-entry', link),
      success('Saved', 'Your choices are up to date.'),
    );
  }

  @Get('data')
  async download(@Query('token') token: unknown): Promise<StreamableFile> {
    return jsonDownload('waitlist-entry.json', await this.waitlist.stored(await this.entryFor(token)));
  }

  @Post('erasure')
  async leave(@Body('token') token: unknown): Promise<Answer> {
    const link = this.links.verify('waitlist-entry', token);
    if (!link || !(await this.waitlist.leave(link))) deadLink('waitlist');
    return redirect('/', success('You have left the waitlist', 'We have erased your entry and its emails.'));
  }

  private async entryFor(token: unknown): Promise<WaitlistEntry> {
    const link = this.links.verify('waitlist-entry', token);
    return (link && (await this.waitlist.findByLink(link))) ?? deadLink('waitlist');
  }
}
