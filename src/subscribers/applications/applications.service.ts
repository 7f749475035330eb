import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, In, Not, type EntityManager } from 'typeorm';
import type { Decision, DecisionMail } from '../../../views/emails/applications/decision.email.js';
import { consentWording } from '../../club/consent.js';
import { Settings } from '../../config/settings.js';
import { withLocked } from '../../database/with-locked.js';
import { Outbox } from '../../mail/outbox.service.js';
import { consentChange } from '../subscriber.entity.js';
import type { ApplicationDto } from './application.dto.js';
import { Application } from './application.entity.js';

type NewApplication = Omit<Application, 'id' | 'kind' | 'createdAt' | 'notes' | 'decidedAt'>;

@Injectable()
export class Applications {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
  ) {}

  /** Saves the application with its mails. A repeat changes nothing, unless it shows a held one to be honest. */
  async submit(form: ApplicationDto): Promise<void> {
    const application = toApplication(form);
    const honest = application.status !== 'held';
    const isNew = await this.database.transaction(async (transaction) => {
      const saved = await insertUnlessRepeat(transaction, application);
      if (saved && honest) await this.announce(transaction, { ...application, ...saved });
      return saved !== undefined;
    });
    if (!isNew && honest) await this.release({ fingerprint: application.fingerprint });
  }

  find(id: string): Promise<Application | null> {
    return this.database.manager.findOneBy(Application, { id });
  }

  /** Treats a held application as if it had just come in. */
  release(which: { id: string } | { fingerprint: string }): Promise<boolean> {
    return withLocked(
      this.database,
      Application,
      { ...which, status: 'held' },
      async (transaction, application) => {
        await transaction.update(Application, application.id, { status: 'waiting' });
        await this.announce(transaction, application);
      },
    );
  }

  /** A decision can be reversed, but making the same one twice sends nothing. */
  decide(id: string, decision: Decision, { subject, message }: DecisionMail): Promise<boolean> {
    const open = { id, status: Not(In([decision, 'held'])) };
    return withLocked(this.database, Application, open, async (transaction, { email }) => {
      await transaction.update(Application, id, { status: decision, decidedAt: new Date() });
      await this.outbox.cancelAbout(transaction, id, ['application-approved', 'application-declined']);
      await this.outbox.add(transaction, {
        kind: `application-${decision}`,
        to: email,
        about: { id },
        props: { subject, message },
      });
    });
  }

  async saveNotes(id: string, notes: string): Promise<boolean> {
    const { affected } = await this.database.manager.update(Application, id, { notes });
    return affected === 1;
  }

  /** An applicant withdraws by writing to the club, and an operator records it. */
  withdrawConsent(id: string): Promise<boolean> {
    return withLocked(
      this.database,
      Application,
      { id, marketingConsent: true },
      async (transaction, { consentLog }) => {
        await transaction.update(Application, id, {
          marketingConsent: false,
          consentLog: [...consentLog, consentChange(false, consentWording.application)],
        });
      },
    );
  }

  /** Erases the application and its rows in the mail log. */
  erase(id: string): Promise<boolean> {
    return withLocked(this.database, Application, { id }, async (transaction) => {
      await transaction.delete(Application, id);
      await this.outbox.eraseAbout(transaction, [id]);
    });
  }

  private async announce(
    transaction: EntityManager,
    application: NewApplication & { id: string },
  ): Promise<void> {
    const { id, name: contactName, email, marketingConsent } = application;
    const {
      restaurant_name: restaurantName,
      full_address: address,
      phone,
      website,
      about,
    } = application.metadata;
    await this.outbox.add(transaction, {
      kind: 'application-received',
      to: email,
      about: { id },
      props: { contactName, restaurantName },
    });
    await this.outbox.add(transaction, {
      kind: 'application-notice',
      to: this.settings.operatorEmail,
      about: { id },
      props: { id, restaurantName, contactName, email, phone, website, address, about, marketingConsent },
    });
  }
}

/** In SQL, which spares a busy form the query builder's time. */
async function insertUnlessRepeat(
  transaction: EntityManager,
  application: NewApplication,
): Promise<{ id: string } | undefined> {
  const { status, name, email, zip, preferredPlan, marketingConsent, consentLog, metadata, fingerprint } =
    application;
  const [saved] = await transaction.query<{ id: string }[]>(
    `INSERT INTO subscribers
       (kind, status, name, email, zip, preferred_plan, marketing_consent, consent_log, metadata, fingerprint)
     VALUES ('application', $1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING RETURNING id`,
    [
      status,
      name,
      email,
      zip,
      preferredPlan,
      marketingConsent,
      JSON.stringify(consentLog),
      metadata,
      fingerprint,
    ],
  );
  return saved;
}

function toApplication({ fax: trapped, ...fields }: ApplicationDto): NewApplication {
  const { restaurantName, contactName, email, phone, website, address, about, marketingConsent } = fields;
  return {
    status: trapped ? 'held' : 'waiting',
    name: contactName,
    email,
    zip: firstCharacters(address, 10),
    preferredPlan: `RESTAURANT: ${restaurantName}`,
    marketingConsent,
    consentLog: marketingConsent ? [consentChange(true, consentWording.application)] : [],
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
