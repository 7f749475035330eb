import type { EntityManager } from 'typeorm';
import { tallySpending } from '../costs/spending-tally.js';
import type { Redemption } from './redemption.entity.js';

export type NewRedemption = Pick<
  Redemption,
  'cardId' | 'partnerId' | 'number' | 'kind' | 'cents' | 'balanceCents' | 'at'
> &
  Partial<Pick<Redemption, 'undoesId' | 'key' | 'phoneId'>>;

/** Changes a balance, and tells the books. The caller has the card locked. Gives no id when the key is taken. */
export async function append(transaction: EntityManager, row: NewRedemption): Promise<string | undefined> {
  const { cardId, partnerId, number, kind, cents, balanceCents, at, undoesId, key, phoneId } = row;
  const [added] = await transaction.query<{ id: string }[]>(
    `INSERT INTO redemptions (card_id, partner_id, number, kind, cents, balance_cents, at, undoes_id, key, phone_id)
     VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
     ON CONFLICT (key, partner_id) WHERE key IS NOT NULL DO NOTHING RETURNING id`,
    [cardId, partnerId, number, kind, cents, balanceCents, at, undoesId, key, phoneId],
  );
  if (added && kind !== 'carried') await tallySpending(transaction, { cardId, cents, at });
  return added?.id;
}
