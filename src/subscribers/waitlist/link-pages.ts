import type { PreferencesProps } from '../../../views/components/waitlist/preferences-form.js';
import type { FormValues } from '../../../views/shell.js';
import { planIdFrom } from '../../club/plans.js';
import { page, type Page } from '../../web/answers.js';
import type { WaitlistEntry } from './waitlist-entry.entity.js';

/** For a link that is damaged or late, or whose entry is gone. */
export const deadLink = (): Page => page('waitlist/dead-link', {}, 410);

export const savedPreferences = (entry: WaitlistEntry, token: string): PreferencesProps => ({
  token,
  planId: entry.preferredPlan,
  marketingConsent: entry.marketingConsent,
});

export const typedPreferences = ({ token = '', plan, marketingConsent }: FormValues): PreferencesProps => ({
  token,
  planId: planIdFrom(plan),
  marketingConsent: marketingConsent !== undefined,
});
