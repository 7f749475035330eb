import type { EntryRow } from '../../../views/pages/admin/waitlist/waitlist.page.js';
import type { PlanId } from '../../club/plans.js';
import { portlandTime } from '../../club/times.js';
import { latestConsent } from '../../subscribers/consents/consent.entity.js';
import {
  entryStatuses,
  WANTS_NEWS,
  type EntryStatus,
  type WaitlistEntry,
} from '../../subscribers/waitlist/waitlist-entry.entity.js';
import { OneOf } from '../../web/forms/fields.js';
import { PlanField } from '../../web/forms/plan-field.js';
import { timeColumn, yesNoColumn, type Columns } from '../csv-export.service.js';
import { ListFilter } from '../lists.js';

export class WaitlistFilter extends ListFilter {
  @OneOf(['', 'in-line', ...entryStatuses], 'There is no such status', '')
  status!: EntryStatus | 'in-line' | '';

  @PlanField()
  plan!: PlanId;

  @OneOf(['', 'yes', 'no'], 'News must be yes or no', '')
  news!: 'yes' | 'no' | '';
}

export const entryRow = (entry: WaitlistEntry): EntryRow => ({
  id: entry.id,
  personId: entry.personId,
  place: entry.place,
  name: entry.name,
  email: entry.email,
  zip: entry.zip,
  planId: entry.preferredPlan,
  status: entry.status,
  news: entry.marketingConsent && entry.status !== 'unconfirmed',
  joinedAt: portlandTime(entry.createdAt),
});

export const entryColumns: Columns = {
  Place: '"row".place',
  Name: '"row".name',
  Email: '"row".email',
  ZIP: '"row".zip',
  Plan: '"row".preferred_plan',
  // An import has to tell it from another service's "lapsed", which is a former member.
  Status: `CASE "row".status WHEN 'lapsed' THEN 'invitation lapsed' ELSE "row".status END`,
  'Marketing consent': yesNoColumn(WANTS_NEWS),
  'Consent last changed (Portland time)': timeColumn(latestConsent('at', 'row')),
  'Consent wording': latestConsent('wording', 'row'),
  'Joined (Portland time)': timeColumn('"row".created_at'),
  'Confirmed (Portland time)': timeColumn('"row".confirmed_at'),
  'Invited (Portland time)': timeColumn('"row".invited_at'),
  Source: '"row".source',
};
