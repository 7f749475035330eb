import { createHash } from 'node:crypto';
import type { Account } from '../../auth/account.entity.js';
import { planIds } from '../../club/plans.js';
import { daysAgo } from '../../database/pruning.service.js';
import type { NewMail } from '../../mail/outbox.service.js';
import type { Application, ApplicationStatus } from '../../subscribers/applications/application.entity.js';
import type { WaitlistEntry } from '../../subscribers/waitlist/waitlist-entry.entity.js';

const PLACES = [
  'Noodle Cart',
  'Taqueria',
  'Bakery',
  'Pie Shop',
  'Dumpling House',
  'Coffee Bar',
  'Pizza Window',
  'Bistro',
];
const STATUSES: ApplicationStatus[] = [
  'waiting',
  'waiting',
  'held',
  'waiting',
  'approved',
  'declined',
  'waiting',
  'approved',
];
const ZIPS = ['97214', '97211', '', '97202', '97217', '97209'];
const SOURCES = ['instagram', 'june-market', '', 'instagram', 'www.google.com', 'friend', 'june-market'];

/** The same for every run, so that a second run replaces the first one's records and no others. */
const idOf = (name: string): string =>
  createHash('sha256')
    .update(name)
    .digest('hex')
    .replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');

/** What the demo leaves to the database. */
type Saved = 'kind' | 'personId' | 'importId';

export const demoApplications = (): Omit<Application, Saved | 'notes'>[] =>
  PLACES.map((place, index) => {
    const email = `demo-${place.toLowerCase().replace(' ', '-')}@example.com`;
    const address = `${100 * (index + 1)} SE Example St, Portland, OR 97214`;
    const status = STATUSES[index] ?? 'waiting';
    const createdAt = daysAgo(0.2 + index * 3.4);
    return {
      id: idOf(email),
      status,
      name: `Demo Owner ${index + 1}`,
      email,
      zip: address.slice(0, 10),
      preferredPlan: `RESTAURANT: Demo ${place}`,
      marketingConsent: index % 2 === 0,
      metadata: {
        restaurant_name: `Demo ${place}`,
        phone: `(503) 555-01${10 + index}`,
        website: 'https://example.com',
        full_address: address,
        about: `A fictional ${place.toLowerCase()}, here so that the desk has something to show.`,
      },
      fingerprint: email,
      createdAt,
      decidedAt: ['approved', 'declined'].includes(status) ? daysAgo(index * 3) : null,
    };
  });

/** Places are taken when the entries are saved. */
type DemoEntry = Omit<WaitlistEntry, Saved | 'linkVersion' | 'place' | 'referralCode'>;

/** The members beside the operator, who all came through the line before the demo's first shipment. */
export const demoMemberEntries = (): DemoEntry[] =>
  Array.from({ length: 23 }, (_, index) => {
    const email = `demo-member-${index + 1}@example.com`;
    const createdAt = daysAgo(150 - index);
    return {
      id: idOf(email),
      status: 'admitted',
      name: `Demo Member ${index + 1}`,
      email,
      zip: ZIPS[index % ZIPS.length] ?? '',
      preferredPlan: 'quarterly',
      marketingConsent: index % 3 !== 0,
      createdAt,
      linkSentAt: createdAt,
      confirmedAt: createdAt,
      invitedAt: daysAgo(120),
      source: SOURCES[index % SOURCES.length] ?? '',
      referrerId: null,
    };
  });

/** Oldest first, and more of them lately. */
export const demoEntries = (): DemoEntry[] =>
  Array.from({ length: 90 }, (_, index) => {
    const email = `demo-diner-${index + 1}@example.com`;
    const createdAt = daysAgo(29 * (1 - Math.sqrt((index + 0.9 * Math.abs(Math.sin(index))) / 90)));
    const confirmed = index % 9 !== 8;
    const marketingConsent = index % 3 !== 0;
    const source = SOURCES[index % SOURCES.length] ?? '';
    return {
      id: idOf(email),
      status: index < 6 ? 'invited' : confirmed ? 'confirmed' : 'unconfirmed',
      name: `Demo Diner ${index + 1}`,
      email,
      zip: ZIPS[index % ZIPS.length] ?? '',
      preferredPlan: planIds[(index * 3) % 5] ?? 'quarterly',
      marketingConsent,
      createdAt,
      linkSentAt: createdAt,
      confirmedAt: confirmed ? createdAt : null,
      invitedAt: index < 6 ? daysAgo(2) : null,
      source,
      referrerId:
        source === 'friend' ? idOf(`demo-diner-${index < 10 ? 1 : index < 60 ? 8 : 11}@example.com`) : null,
    };
  });

/** They have no password, so nobody can sign in as one. */
export const demoAccounts = (): Pick<Account, 'id' | 'email' | 'createdAt'>[] =>
  demoEntries()
    .filter((_, index) => index % 7 === 0)
    .map(({ email, createdAt }) => ({ id: idOf(`account ${email}`), email, createdAt }));

export const demoMails = (): (Omit<NewMail, 'personId'> & { at: Date })[] => [
  ...demoApplications()
    .filter(({ status }) => status !== 'held')
    .map(({ id, email, name, metadata, createdAt }) => ({
      kind: 'application-received' as const,
      to: email,
      about: { id },
      props: { contactName: name, restaurantName: metadata.restaurant_name },
      at: createdAt,
    })),
  ...demoEntries().map(({ id, email, name, preferredPlan, createdAt }) => ({
    kind: 'waitlist-confirmation' as const,
    to: email,
    about: { id },
    props: { name, planId: preferredPlan },
    at: createdAt,
  })),
];
