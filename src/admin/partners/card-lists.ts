import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { DataKey } from '../../database/data-key.js';
import type { Partner } from '../../partners/partner.entity.js';
import { Partners } from '../../partners/partners.service.js';
import { Batches, type AddedBatch, type AddOptions } from '../../partners/stock/batches.service.js';
import type { CodeList } from '../../partners/stock/read-codes.js';
import { fingerprintOf, sealList, type OfferedList } from '../../partners/stock/sealed-list.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import type { Desk } from '../desk.js';
import { previewOf } from './code-preview.js';
import { outcomeOf } from './list-outcome.js';
import { PartnerActions, partnerPath } from './partner-actions.js';
import { nameAndId } from './partner-views.js';

/** The desk's two answers to a partner's list: showing it and storing it. */
@Injectable()
export class CardLists {
  constructor(
    private readonly database: DataSource,
    private readonly partners: Partners,
    private readonly batches: Batches,
    private readonly actions: PartnerActions,
    private readonly dataKey: DataKey,
    private readonly clock: Clock,
  ) {}

  /** `changed` says that the operator pressed "Add to stock" on a preview that no longer holds. */
  async preview(partner: Partner, offer: OfferedList, list: CodeList, changed = false): Promise<Answer> {
    const comparison = await this.batches.compare(this.database.manager, partner.id, list.codes);
    return page('admin/partners/preview', {
      ...previewOf(list, comparison, this.clock.today().date),
      partner: nameAndId(partner),
      terms: {
        value: offer.valueCents ? (offer.valueCents / 100).toFixed(2) : '',
        expires: offer.expiresOn ?? '',
      },
      costs: offer.costs,
      changed,
      sealed: sealList(this.dataKey, { ...offer, fingerprint: fingerprintOf(list) }, partner.id),
    });
  }

  async store(
    desk: Desk,
    { id }: Partner,
    list: CodeList,
    options: Omit<AddOptions, 'damaged'>,
  ): Promise<Answer> {
    let batch: AddedBatch | undefined;
    const answer = await this.actions.perform(desk, id, 'codes.added', async (transaction) => {
      batch = await this.batches.add(transaction, id, list.codes, {
        ...options,
        damaged: list.leftOut.length,
      });
      await this.partners.rememberListAnswers(transaction, id, list.remembered);
      return batch.added > 0 && { facts: { count: batch.added } };
    });
    // A repeat of a post that was stored already does no work, and its answer says so.
    return batch ? redirect(partnerPath(id), outcomeOf(batch, list)) : answer;
  }
}
