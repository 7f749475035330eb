import { Body, Controller, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { DataSource } from 'typeorm';
import { failure, success } from '../club/toasts.js';
import { Joining } from '../subscribers/waitlist/joining.service.js';
import { noNeedToWait, placeIsFree, typedPreferences } from '../subscribers/waitlist/link-pages.js';
import { ChangesDto } from '../subscribers/waitlist/waitlist.dto.js';
import { Waitlist } from '../subscribers/waitlist/waitlist.service.js';
import { page, redirect, type Answer } from '../web/answers.js';
import { Form } from '../web/forms/form.decorator.js';
import { refuseIfChanged, SeenDto } from '../web/forms/seen.js';
import { arrivalOf } from '../web/request-arrival.js';
import { CurrentViewer, type Viewer } from '../web/viewer.js';
import { PlanDto } from './account.dto.js';

const joined = success('You’re on the waitlist', 'We will write when a place opens.');
const alreadyJoined = success(
  'You’re on the waitlist already',
  'Your place and your choices are as they were.',
);
const saved = success('Saved', 'Your choices are up to date.');
const notInLine = failure('You are not on the waitlist', 'Nothing was changed. You can join again here.');
const left = success('You have left the waitlist', 'We have erased your entry and its emails.');

/** Joining the waitlist, changing one's choices and leaving it, from the account page. */
@Controller('account/waitlist')
export class OwnEntryController {
  constructor(
    private readonly database: DataSource,
    private readonly waitlist: Waitlist,
    private readonly joining: Joining,
  ) {}

  @Post()
  async join(
    @CurrentViewer() { personId }: Viewer,
    @Body() form: PlanDto,
    @Req() request: Request,
  ): Promise<Answer> {
    const placing = await this.joining.joinFromAccount(
      personId,
      form.plan,
      form.marketingConsent,
      arrivalOf(request),
    );
    if (placing?.admitted) return redirect('/account', noNeedToWait);
    if (placing?.invited) return redirect('/account', placeIsFree);
    return redirect('/account', placing ? joined : alreadyJoined);
  }

  @Post('choices')
  @Form({ page: (typed) => page('waitlist/preferences', { ...typedPreferences(typed), token: '' }) })
  async update(@CurrentViewer() { personId }: Viewer, @Body() form: ChangesDto): Promise<Answer> {
    return redirect('/account', (await this.waitlist.update({ personId }, form)) ? saved : notInLine);
  }

  @Post('erasure')
  async leave(@CurrentViewer() { personId }: Viewer, @Body() { seen }: SeenDto): Promise<Answer> {
    await this.database.transaction(async (transaction) => {
      const entry = await this.waitlist.erase(transaction, { personId });
      // Refusing undoes the erasure. The page's `seen` is the place that it showed.
      const text = 'You have joined again since, so your new place was kept.';
      if (entry) refuseIfChanged(seen, String(entry.place), { text });
    });
    return redirect('/account', left);
  }
}
