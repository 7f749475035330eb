import { Invalid } from '../club/errors.js';
import { FormPipe } from '../web/forms/form.pipe.js';
import { ApplicationDto } from '../subscribers/applications/application.dto.js';
import { toApplication } from '../subscribers/applications/to-application.js';
import type { ImportRecord } from '../subscribers/lists/import-record.js';

/**
 * A restaurant's application from the `subscribers` table of the site that this one replaces. It is checked
 * by the application form's own rules, and throws `Invalid`.
 */
export function readApplication(listed: ImportRecord, plan: string, json: string): ImportRecord {
  const details = objectIn(json);
  const typed = {
    restaurantName: details.restaurant_name ?? plan.replace(/^RESTAURANT:/, ''),
    contactName: listed.name,
    email: listed.email,
    phone: details.phone,
    website: details.website,
    address: details.full_address,
    about: details.about,
    marketingConsent: listed.agreed,
  };
  const form = new FormPipe().transform(typed, { type: 'body', metatype: ApplicationDto }) as ApplicationDto;
  const { zip, preferredPlan, metadata, fingerprint } = toApplication(form, '');
  return { ...listed, zip, plan: preferredPlan, metadata, fingerprint };
}

function objectIn(json: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(json)) as Record<string, unknown>;
  } catch {
    throw new Invalid({ metadata: 'The restaurant’s details are missing, or are not JSON' });
  }
}
