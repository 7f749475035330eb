import type { WaitlistEntry } from './waitlist-entry.entity.js';
import type { ChangesDto, PreferencesDto } from './waitlist.dto.js';

const CHOICES = ['name', 'zip', 'plan', 'marketingConsent'] as const;

const choicesOf = ({ name, zip, preferredPlan, marketingConsent }: WaitlistEntry): PreferencesDto => ({
  name,
  zip,
  plan: preferredPlan,
  marketingConsent,
});

/** For a hidden field, from which `withChanges` learns what the page showed. */
export const shownChoices = (entry: WaitlistEntry): string =>
  new URLSearchParams(CHOICES.map((name) => [name, String(choicesOf(entry)[name])])).toString();

/** Takes only what the person changed, so that a page from before an unsubscribe does not undo it. */
export function withChanges(entry: WaitlistEntry, form: ChangesDto): PreferencesDto {
  const shown = new URLSearchParams(form.shown);
  const changed = CHOICES.filter((name) => shown.get(name) !== String(form[name]));
  return Object.assign(choicesOf(entry), Object.fromEntries(changed.map((name) => [name, form[name]])));
}
