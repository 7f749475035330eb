import { randomInt } from 'node:crypto';
import { IsNull, type EntityManager, type FindOptionsWhere } from 'typeorm';
import type { GiftState, GiftWords } from '../club/gifts.js';
import { lockRow } from '../database/lock-row.js';
import { lockEveryone, lockPeople } from '../people/locks.js';
import { Gift } from './gift.entity.js';

/** Those that can still be accepted. */
export const OPEN = { acceptedAt: IsNull(), withdrawnAt: IsNull() } satisfies FindOptionsWhere<Gift>;

/** Its name in the ledger and the cashbook. */
export const sourceOf = ({ id }: Pick<Gift, 'id'>): string => `gift:${id}`;

export const giftWordsOf = ({ months, from, to, message }: Gift): GiftWords => ({
  months,
  from,
  to,
  message,
});

/** Once it is theirs, or they have moved, where the recipient gets mail is none of the buyer's business. */
export const showsAddress = (gift: Gift): boolean => !gift.acceptedAt && !gift.isAddressPrivate;

/** Random, since after a restore the next in a count could be that of a link in someone else's mailbox. */
export const newLinkVersion = (): number => randomInt(1, 2 ** 31);

export function stateOf(gift: Gift): GiftState {
  if (gift.withdrawnAt) return 'withdrawn';
  if (gift.acceptedAt) return 'accepted';
  if (!gift.recipientId) return 'unaddressed';
  if (gift.bouncedAt) return 'bounced';
  return gift.sentAt ? 'sent' : 'scheduled';
}

/** Locks the matching gift after its two people, who cannot be erased, merged or replaced meanwhile. */
export async function lockGift(
  transaction: EntityManager,
  where: FindOptionsWhere<Gift>,
): Promise<Gift | null> {
  await lockEveryone(transaction);
  const gift = await transaction.findOneBy(Gift, where);
  if (!gift) return null;
  await lockPeople(
    transaction,
    [gift.buyerId, gift.recipientId].filter((id) => id !== null),
  );
  return lockRow(transaction, Gift, where);
}

/** Changes a locked gift, in the database and in hand. */
export async function change(transaction: EntityManager, gift: Gift, changes: Partial<Gift>): Promise<void> {
  await transaction.update(Gift, gift.id, changes);
  Object.assign(gift, changes);
}
