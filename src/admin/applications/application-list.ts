import type { ApplicationView } from '../../../views/pages/admin/applications/application.page.js';
import type { ApplicationRow } from '../../../views/pages/admin/applications/applications.page.js';
import type { Subject } from '../../activity/activity.service.js';
import { portlandTime } from '../../club/times.js';
import { notesView } from '../../people/notes.js';
import type { Application } from '../../subscribers/applications/application.entity.js';
import type { StoredConsent } from '../../subscribers/consents/consents.service.js';
import { timeColumn, yesNoColumn, type Columns } from '../csv-export.service.js';

/** What a line under Activity says of an application. */
export const aboutApplication = (application: Application | null): Subject | null =>
  application && { subject: application.metadata.restaurant_name, personId: application.personId };

export const applicationRow = ({
  id,
  personId,
  status,
  name,
  email,
  metadata,
  createdAt,
}: Application): ApplicationRow => ({
  id,
  personId,
  status,
  restaurantName: metadata.restaurant_name,
  contactName: name,
  email,
  address: metadata.full_address,
  appliedAt: portlandTime(createdAt),
});

export const applicationView = (application: Application, consents: StoredConsent[]): ApplicationView => ({
  ...applicationRow(application),
  phone: application.metadata.phone,
  website: application.metadata.website,
  about: application.metadata.about,
  ...notesView(application.notes),
  decidedAt: application.decidedAt && portlandTime(application.decidedAt),
  consent: consents.map(({ given, wording, at }) => ({ given, wording, at: portlandTime(at) })),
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
