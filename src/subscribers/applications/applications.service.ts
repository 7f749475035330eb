import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { consentWording } from '../../club/consent.js';
import { Settings } from '../../config/settings.js';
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

  /** Saves the application with its mails. A repeat changes nothing. */
  async submit(form: ApplicationDto): Promise<void> {
    const application = toApplication(form);
    await this.database.transaction(async (transaction) => {
      const insert = transaction.createQueryBuilder().insert().into(Application).values(application);
      const result = await insert.orIgnore().returning('id').updateEntity(false).execute();
      const [saved] = result.raw as { id: string }[];
      if (saved && application.status !== 'held')
        await this.announce(transaction, { ...application, ...saved });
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
