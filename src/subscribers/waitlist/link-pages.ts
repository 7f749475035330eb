import type { Request } from 'express';
import type { PreferencesProps } from '../../../views/components/waitlist/preferences-form.js';
import type { FormValues } from '../../../views/shell.js';
import { planIdFrom } from '../../club/plans.js';
import { failure, success } from '../../club/toasts.js';
import { page, refusal, type Answer } from '../../web/answers.js';
import { wantsJson } from '../../web/route.js';
import { shownChoices } from './choices.js';
import type { WaitlistEntry } from './waitlist-entry.entity.js';

/** For a link that is damaged or late, or whose entry is gone. */
export const deadLink = (request: Request): Answer =>
  wantsJson(request)
    ? refusal(
        410,
        failure('This link no longer works', 'Join the waitlist again, and we will send a fresh link.'),
      )
    : page('waitlist/dead-link', {}, 410);

export const savedPreferences = (entry: WaitlistEntry, token = ''): PreferencesProps => ({
  token,
  name: entry.name,
  zip: entry.zip,
  planId: entry.preferredPlan,
  marketingConsent: entry.marketingConsent,
  shown: shownChoices(entry),
});

export const typedPreferences = ({
  token = '',
  name = '',
  zip = '',
  plan,
  marketingConsent,
  shown = '',
}: FormValues): PreferencesProps => ({
  token,
  name,
  zip,
  planId: planIdFrom(plan),
  marketingConsent: marketingConsent !== undefined,
  shown,
});

export const noNeedToWait = success(
  'No need to wait',
  'You became a member, so you never stand in line again.',
);
