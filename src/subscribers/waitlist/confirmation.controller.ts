import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { deadLink } from '../../club/errors.js';
import { success } from '../../club/toasts.js';
import { Links } from '../../links/links.service.js';
import { Public } from '../../web/access.guard.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { Form, SignedLink } from '../../web/forms/form.decorator.js';
import { Joining } from './joining.service.js';
import { noNeedToWait, placeIsFree, savedPreferences, typedPreferences } from './link-pages.js';
import { PreferencesDto } from './waitlist.dto.js';
import { Waitlist } from './waitlist.service.js';

const alreadyConfirmed = success('Already confirmed', 'Your place is saved. There is nothing more to do.');

@Public()
@SignedLink()
@Controller('waitlist/confirmation')
export class EntryConfirmationController {
  constructor(
    private readonly waitlist: Waitlist,
    private readonly joining: Joining,
    private readonly links: Links,
  ) {}

  /** Only shows a page, because mail scanners open every link before the person does. */
  @Get()
  async show(@Query('token') token: string): Promise<Answer> {
    const link = this.links.verify('waitlist-confirmation', token);
    const entry = link && (await this.waitlist.findByLink(link));
    if (!entry) deadLink('waitlist');
    if (entry.place !== null) return redirect(this.links.path('waitlist-entry', link), alreadyConfirmed);
    return page('waitlist/confirmation', { email: entry.email, ...savedPreferences(entry, token) });
  }

  @Post()
  @Form({ page: (typed) => page('waitlist/confirmation', typedPreferences(typed)) })
  async confirm(@Body('token') token: unknown, @Body() form: PreferencesDto): Promise<Answer> {
    const link = this.links.verify('waitlist-confirmation', token) ?? deadLink('waitlist');
    const confirmed = await this.joining.confirm(link, form);
    if (!confirmed && !(await this.waitlist.findByLink(link))) deadLink('waitlist');
    if (confirmed?.invited) return redirect(this.links.path('waitlist-entry', link), placeIsFree);
    const saved = confirmed?.admitted
      ? noNeedToWait
      : success('Confirmed!', 'Your place on the waitlist is saved.');
    const toast = confirmed ? saved : alreadyConfirmed;
    return redirect(this.links.path('waitlist-entry', link), toast);
  }
}
