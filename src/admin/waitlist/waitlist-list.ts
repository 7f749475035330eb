import type { DataSource, SelectQueryBuilder } from 'typeorm';
import type { EntryRow } from '../../../views/pages/admin/waitlist.page.js';
import { planIds, type PlanId } from '../../club/plans.js';
import {
  entryStatuses,
  WaitlistEntry,
  WANTS_NEWS,
  type EntryStatus,
} from '../../subscribers/waitlist/waitlist-entry.entity.js';
import { OneOf } from '../../web/forms/fields.js';
import { timeColumn, yesNoColumn, type Columns } from '../csv-export.service.js';
import { given, ListFilter, search, SUBSCRIBER_TEXT } from '../lists.js';
import { portlandTime } from '../times.js';

export class WaitlistFilter extends ListFilter {
  @OneOf(['', ...entryStatuses], 'There is no such status', '')
  status!: EntryStatus | '';

  @OneOf(['', ...planIds], 'There is no such plan', '')
  plan!: PlanId | '';

  @OneOf(['', 'yes', 'no'], 'News must be yes or no', '')
  news!: 'yes' | 'no' | '';
}

export function entriesMatching(
  database: DataSource,
  { q, status, plan, news }: WaitlistFilter,
): SelectQueryBuilder<WaitlistEntry> {
  const query = database
    .createQueryBuilder(WaitlistEntry, 'row')
    .where(given({ status, preferredPlan: plan }));
  if (news) query.andWhere(news === 'yes' ? WANTS_NEWS : `NOT ${WANTS_NEWS}`);
  return search(query, SUBSCRIBER_TEXT, q).orderBy('row.place').addOrderBy('row.createdAt');
}

export const entryRow = (entry: WaitlistEntry): EntryRow => ({
  id: entry.id,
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
  Status: '"row".status',
  'Marketing consent': yesNoColumn(WANTS_NEWS),
  'Consent last changed (Portland time)': timeColumn(`("row".consent_log->-1->>'at')::timestamptz`),
  'Consent wording': `"row".consent_log->-1->>'wording'`,
  'Joined (Portland time)': timeColumn('"row".created_at'),
  'Confirmed (Portland time)': timeColumn('"row".confirmed_at'),
  'Invited (Portland time)': timeColumn('"row".invited_at'),
};
