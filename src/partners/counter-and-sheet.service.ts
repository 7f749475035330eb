import { Injectable } from '@nestjs/common';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { Partner } from './partner.entity.js';

const SHEET_BESIDE_COUNTER = { keepsSheet: true, counterSince: Not(IsNull()) };

/** How a partner checks the club's own cards: on a printed sheet, at a counter or, for a while, both. */
@Injectable()
export class CounterAndSheet {
  async giveSheet(transaction: EntityManager, id: string): Promise<void> {
    await transaction.update(Partner, id, { keepsSheet: true });
  }

  /** A sheet stays in use only if a card has left that could have been ticked off it. */
  async turnCounterOn(transaction: EntityManager, id: string, at: Date): Promise<void> {
    await transaction.query(
      `UPDATE partners SET counter_since = $2,
         keeps_sheet = keeps_sheet AND EXISTS (SELECT FROM card_codes WHERE partner_id = $1 AND sent_at IS NOT NULL)
       WHERE id = $1 AND counter_since IS NULL`,
      [id, at],
    );
  }

  /** Those whose counter takes for good the cards that are ticked off their sheet. */
  withSheetBesideCounter(manager: EntityManager): Promise<Partner[]> {
    return manager.find(Partner, { where: SHEET_BESIDE_COUNTER, order: { name: 'ASC' } });
  }

  /** Once its ticks are recorded. Gives false when there was none beside a counter. */
  async retireSheet(transaction: EntityManager, id: string): Promise<boolean> {
    const { affected } = await transaction.update(
      Partner,
      { id, ...SHEET_BESIDE_COUNTER },
      { keepsSheet: false },
    );
    return affected === 1;
  }
}
