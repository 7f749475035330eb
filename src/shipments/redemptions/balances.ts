import type { EntityManager } from 'typeorm';
import { scanPath } from '../../club/counter.js';
import type { PartnerDetails } from '../../partners/partners.service.js';
import type { CodeFacts } from '../../partners/stock/stock.service.js';
import type { Redemption } from './redemption.entity.js';

export interface HistoryRow extends Pick<Redemption, 'id' | 'kind' | 'cents' | 'balanceCents' | 'at'> {
  isUndone: boolean;
}

/** Whether the club knows this card's balance. */
export const isCounterCard = (code: CodeFacts, partner: PartnerDetails): boolean =>
  code.madeByClub && partner.hasCounter;

/** What the QR code of such a card holds. */
export const counterLinkOf = (
  publicUrl: string,
  { code, partner }: { code: CodeFacts; partner: PartnerDetails },
): string | undefined => (isCounterCard(code, partner) ? publicUrl + scanPath(code.id) : undefined);

/** For other modules to join: what was spent at partners. An undo is negative, and dated when it was made. */
export const TAKINGS = `SELECT id, card_id, partner_id, cents, at FROM redemptions WHERE kind <> 'carried'`;

/** SQL for the cents that are gone from a card. Its balance is its value less these. */
export const spentOn = (cardId: string): string =>
  `(SELECT coalesce(sum(cents), 0)::int FROM redemptions WHERE card_id = ${cardId})`;

/** Leaves out the cards that were never used. */
export async function spentByCard(manager: EntityManager, cardIds: string[]): Promise<Map<string, number>> {
  const rows = await manager.query<{ id: string; cents: number }[]>(
    'SELECT card_id AS id, sum(cents)::int AS cents FROM redemptions WHERE card_id = ANY($1) GROUP BY card_id',
    [cardIds],
  );
  return new Map(rows.map(({ id, cents }) => [id, cents]));
}

/** Oldest first. */
export function historyOf(manager: EntityManager, cardId: string): Promise<HistoryRow[]> {
  return manager.query(
    `SELECT id, kind, cents, balance_cents AS "balanceCents", at,
       EXISTS (SELECT FROM redemptions AS undo WHERE undo.undoes_id = redemptions.id) AS "isUndone"
     FROM redemptions WHERE card_id = $1 ORDER BY number`,
    [cardId],
  );
}
