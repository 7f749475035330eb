import { Not, type DataSource, type SelectQueryBuilder } from 'typeorm';
import type { ApplicationView } from '../../../views/pages/admin/application.page.js';
import type { ApplicationRow } from '../../../views/pages/admin/applications.page.js';
import { Application } from '../../subscribers/applications/application.entity.js';
import { timeColumn, yesNoColumn, type Columns } from '../csv-export.service.js';
import { search, SUBSCRIBER_TEXT } from '../lists.js';
import { portlandTime } from '../times.js';
import type { ApplicationFilter } from './application.dto.js';

export function applicationsMatching(
  database: DataSource,
  { q, status }: ApplicationFilter,
): SelectQueryBuilder<Application> {
  const query = database.createQueryBuilder(Application, 'row').where({ status: status || Not('held') });
  return search(query, SUBSCRIBER_TEXT, q).orderBy('row.createdAt', 'DESC');
}

export const applicationRow = ({
  id,
  status,
  name,
  email,
  metadata,
  createdAt,
}: Application): ApplicationRow => ({
  id,
  status,
  restaurantName: metadata.restaurant_name,
  contactName: name,
  email,
  address: metadata.full_address,
  appliedAt: portlandTime(createdAt),
});

export const applicationView = (application: Application): ApplicationView => ({
  ...applicationRow(application),
  phone: application.metadata.phone,
  website: application.metadata.website,
  about: application.metadata.about,
  notes: application.notes ?? '',
  decidedAt: application.decidedAt && portlandTime(application.decidedAt),
  consent: application.consentLog.map(({ at, ...change }) => ({ ...change, at: portlandTime(new Date(at)) })),
});

export const applicationColumns: Columns = {
  Restaurant: `"row".metadata->>'restaurant_name'`,
  Contact: '"row".name',
  Email: '"row".email',
  Phone: `"row".metadata->>'phone'`,
  Website: `"row".metadata->>'website'`,
  Address: `"row".metadata->>'full_address'`,
  About: `"row".metadata->>'about'`,
  'Marketing consent': yesNoColumn('"row".marketing_consent'),
  Status: '"row".status',
  Notes: '"row".notes',
  'Applied (Portland time)': timeColumn('"row".created_at'),
  'Decided (Portland time)': timeColumn('"row".decided_at'),
};
