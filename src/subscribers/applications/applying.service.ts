import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { consentWording } from '../../club/consent.js';
import { Settings } from '../../config/settings.js';
import { Outbox } from '../../mail/outbox.service.js';
import { lockWithPerson } from '../../people/locks.js';
import { People } from '../../people/people.service.js';
import { Consents } from '../consents/consents.service.js';
import { SubscriberNames } from '../subscriber-names.service.js';
import type { ApplicationDto } from './application.dto.js';
import { Application } from './application.entity.js';
import { toApplication, type NewApplication } from './to-application.js';

/** Taking an application in, and telling the applicant and the operators of it. */
@Injectable()
export class Applying {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
    private readonly names: SubscriberNames,
    private readonly consents: Consents,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
  ) {}

  /** Saves the application with its mails. A repeat changes nothing, but releases a first one that was held as likely spam. */
  async submit(form: ApplicationDto): Promise<void> {
    const naming = {
      name: form.contactName,
      keywords: `${form.contactName} ${form.restaurantName} ${form.address}`,
    };
    await this.database.transaction(async (transaction) => {
      const person = await this.people.findOrAdd(transaction, form.email, naming);
      const application = toApplication(form, person.id);
      const passedTrap = application.status !== 'held';
      const saved = await insertUnlessRepeat(transaction, application);
      if (!saved) {
        if (passedTrap) await this.release(transaction, { fingerprint: application.fingerprint });
        // The first one may have moved to another address since, which leaves this one with no record.
        await this.people.forgetUnused(transaction, [person.id]);
        return;
      }
      if (person.keywords !== naming.keywords) await this.names.refresh(transaction, [person.id]);
      if (form.marketingConsent) {
        await this.consents.record(transaction, saved.id, {
          topic: 'partner-updates',
          given: true,
          wording: consentWording.application,
          source: 'The application form',
        });
      }
      if (passedTrap) await this.announce(transaction, { ...application, ...saved });
    });
  }

  /** Treats likely spam as if it had just come in. Gives null for any other application. */
  async release(
    transaction: EntityManager,
    which: { id: string } | { fingerprint: string },
  ): Promise<Application | null> {
    const application = await lockWithPerson(transaction, Application, { ...which, status: 'held' });
    if (!application) return null;
    await transaction.update(Application, application.id, { status: 'waiting' });
    await this.announce(transaction, application);
    return application;
  }

  private async announce(
    transaction: EntityManager,
    application: NewApplication & { id: string },
  ): Promise<void> {
    const { id, name: contactName, email, personId, marketingConsent } = application;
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
      personId,
      about: { id },
      props: { contactName, restaurantName },
    });
    await this.outbox.add(transaction, {
      kind: 'application-notice',
      to: this.settings.operatorEmail,
      personId: null,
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
  const { status, name, email, zip, preferredPlan, marketingConsent, personId, metadata, fingerprint } =
    application;
  const [saved] = await transaction.query<{ id: string }[]>(
    `INSERT INTO subscribers
       (kind, status, name, email, zip, preferred_plan, marketing_consent, person_id, metadata, fingerprint)
     VALUES ('application', $1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING RETURNING id`,
    [status, name, email, zip, preferredPlan, marketingConsent, personId, metadata, fingerprint],
  );
  return saved;
}
