import type { PreferencesProps } from '../../../views/components/waitlist/preferences-form.js';
import type { FormValues } from '../../../views/shell.js';
import { success } from '../../club/toasts.js';
import { shownChoices } from './choices.js';
import type { WaitlistEntry } from './waitlist-entry.entity.js';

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
  plan = '',
  marketingConsent,
  shown = '',
}: FormValues): PreferencesProps => ({
  token,
  name,
  zip,
  planId: plan,
  marketingConsent: marketingConsent !== undefined,
  shown,
});

export const placeIsFree = success('No need to wait', 'A place is free, and we are keeping it for you.');

export const noNeedToWait = success(
  'No need to wait',
  'You became a member, so you never stand in line again.',
);
