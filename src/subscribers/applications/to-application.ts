import { createHash } from 'node:crypto';
import type { ApplicationDto } from './application.dto.js';
import type { Application } from './application.entity.js';

export type NewApplication = Omit<
  Application,
  'id' | 'kind' | 'importId' | 'createdAt' | 'notes' | 'decidedAt'
>;

/** The form's fields as the table stores them. */
export function toApplication({ fax: trapped, ...fields }: ApplicationDto, personId: string): NewApplication {
  const { restaurantName, contactName, email, phone, website, address, about, marketingConsent } = fields;
  return {
    status: trapped ? 'held' : 'waiting',
    name: contactName,
    email,
    zip: firstCharacters(address, 10),
    preferredPlan: `RESTAURANT: ${restaurantName}`,
    marketingConsent,
    personId,
    metadata: { restaurant_name: restaurantName, phone, website, full_address: address, about },
    fingerprint: createHash('sha256').update(JSON.stringify(fields)).digest('base64url'),
  };
}

const segmenter = new Intl.Segmenter('en');

/** Whole characters as a reader sees them: an emoji made of several code points is not cut. */
function firstCharacters(text: string, count: number): string {
  for (const { index } of segmenter.segment(text)) {
    if (count-- === 0) return text.slice(0, index);
  }
  return text;
}
