import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { defaultPlan } from '../../club/plans.js';
import type { WrittenRow } from '../../memberships/moves/moves.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import type { ImportRecord } from '../../subscribers/lists/import-record.js';
import { ImportedRecords } from '../../subscribers/lists/imported-records.service.js';
import { ListWriter } from '../../subscribers/lists/list-writer.service.js';
import { ImportListings } from '../import-listings.service.js';
import type { MemberPreview } from '../import.entity.js';
import type { ListedMember } from './member-source.js';

type Row = WrittenRow<ListedMember>;

/** What a sheet of members says about news. Consent is held by a waitlist entry, so those who agreed get one, out of line. */
@Injectable()
export class MemberNews {
  constructor(
    private readonly writer: ListWriter,
    private readonly records: ImportedRecords,
    private readonly listings: ImportListings,
    private readonly offer: CurrentOffer,
  ) {}

  async count(
    manager: EntityManager,
    rows: Row[],
  ): Promise<Pick<MemberPreview, 'awaitingConsent' | 'carryingConsent'>> {
    const entries = this.entriesFor(rows);
    const outcomes = await this.writer.outcomesOf(manager, entries);
    const added = entries.filter((_, at) => outcomes[at] === 'added');
    const carryingConsent = added.filter(({ consentWording }) => consentWording).length;
    return { carryingConsent, awaitingConsent: added.length - carryingConsent };
  }

  /** `consent` says where they agreed, or is empty. */
  async write(transaction: EntityManager, rows: Row[], importId: string, consent: string): Promise<void> {
    const entries = this.entriesFor(rows).filter(({ consentWording }) => consentWording ?? consent);
    await this.writer.write(transaction, entries, { importId, consent });
    const saying = (said: (news: NonNullable<ListedMember['news']>) => boolean): string[] =>
      rows.flatMap(({ row: { news }, email }) => (news && said(news) ? email : []));
    await this.records.endNews(
      transaction,
      saying(({ agreed, stop }) => !agreed && !stop),
    );
    await this.listings.unsubscribe(
      transaction,
      importId,
      saying(({ stop }) => stop === 'unsubscribed'),
    );
    await this.listings.bounce(
      transaction,
      importId,
      saying(({ stop }) => stop === 'bounced'),
    );
  }

  private entriesFor(rows: Row[]): ImportRecord[] {
    return rows
      .filter(({ row }) => row.news?.agreed)
      .map(({ row, email, details }) => ({
        ...row.news,
        agreed: true,
        email,
        name: details.name,
        zip: '',
        plan: details.planId ?? defaultPlan(this.offer.now.plans).id,
        standing: 'admitted',
        source: 'import',
        joinedAt: details.since,
      }));
  }
}
