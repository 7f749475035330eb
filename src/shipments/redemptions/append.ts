import type { EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { tallySpending } from '../costs/spending-tally.js';
import type { Redemption } from './redemption.entity.js';

export type NewRedemption = Pick<
  Redemption,
  'cardId' | 'partnerId' | 'number' | 'kind' | 'cents' | 'balanceCents' | 'at'
> &
  Partial<Pick<Redemption, 'undoesId' | 'key' | 'phoneId'>>;

const APPEND = `WITH added AS (
    INSERT INTO redemptions (card_id, partner_id, number, kind, cents, balance_cents, at, undoes_id, key, phone_id)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
    ON CONFLICT (key, partner_id) WHERE key IS NOT NULL DO NOTHING RETURNING id, card_id, kind, cents
  ), tallied AS (${tallySpending(`SELECT card_id, cents FROM added WHERE kind <> 'carried'`, '$11::date')})
  SELECT id FROM added`;

/** Changes a balance, and tells the books. The caller has the card locked. Gives no id when the key is taken. */
export async function append(transaction: EntityManager, row: NewRedemption): Promise<string | undefined> {
  const { cardId, partnerId, number, kind, cents, balanceCents, at, undoesId, key, phoneId } = row;
  const values = [cardId, partnerId, number, kind, cents, balanceCents, at, undoesId, key, phoneId];
  const [added] = await transaction.query<{ id: string }[]>(APPEND, [...values, portlandDay(at).date]);
  return added?.id;
}
