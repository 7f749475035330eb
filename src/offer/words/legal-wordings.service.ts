import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Offer } from '../../club/offer.js';
import type { LegalPart } from '../../club/passages.js';
import { Clock } from '../../config/clock.js';
import { Settings } from '../../config/settings.js';
import { LegalWording } from './legal-wording.entity.js';
import { siteWordsOf } from './site-words.js';

/** Notices that a legal page reads differently, whether an upgrade, a setting or a plan made it so. */
@Injectable()
export class LegalWordings {
  constructor(
    private readonly database: DataSource,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Stores how the pages read under this offer, and gives the day on which each last changed. */
  async note(offer: Offer): Promise<Offer['rewordedOn']> {
    const { manager } = this.database;
    const { supportEmail, postalAddress } = this.settings;
    const words = siteWordsOf(offer, supportEmail);
    const dayOf = async (part: LegalPart): Promise<string | null> => {
      const shown = JSON.stringify([words[part], supportEmail, postalAddress]);
      const digest = createHash('sha256').update(shown).digest('hex');
      const last = await manager.findOneBy(LegalWording, { part });
      if (last?.digest === digest) return last.changedOn;
      const changedOn = last && this.clock.today().date;
      await manager.upsert(LegalWording, { part, digest, changedOn }, ['part']);
      return changedOn;
    };
    return {
      'privacy-policy': await dayOf('privacy-policy'),
      'terms-of-service': await dayOf('terms-of-service'),
    };
  }
}
