import type { PageProps } from '../../../../views/pages/index.js';
import { partnerOf } from '../audit/codes.js';
import { dollarsOf } from '../audit/trade.js';
import type { Club } from '../club.js';
import { codeOf, type CardAtCounter } from './counter.js';
import { unseenCards, visitWith } from './spending.js';

/**
 * Before a restore, counters take from the oldest cards and from those of the shipment that is about to be lost.
 * Gives what the operator does about it during the hold, once the receipts are in.
 */
export async function spendUnsaved(club: Club): Promise<() => Promise<void>> {
  const unseen = unseenCards(club);
  const each = Math.ceil(unseen.length / 100) + 1;
  const lost: { card: CardAtCounter; cents: number }[] = [];
  const cards = [...unseen.splice(0, each), ...unseen.splice(-each)];
  await visitWith(club, 'redemptions lost in the restore', cards, async (card) => {
    const cents = card.somePart();
    if (await card.take(cents)) lost.push({ card, cents });
  });

  return async () => {
    const { desk, partners, diary } = club;
    // By the club's restored records, this card is still whole.
    for (const { card } of lost.slice(0, 1)) {
      await card.take(card.open.leftCents, { isNewOrder: true });
      diary.note('cards shown during the hold');
    }
    // The operator asks only the partners that the desk names.
    const { steps } = await desk.props<PageProps<'admin/restore/restore'>>('/admin/restore');
    const links = steps.flatMap(({ findings }) => findings.map(({ link }) => link?.href));
    for (const { name, path } of partners.all.values()) {
      const theirs = lost.filter(({ card }) => partnerOf(card.name) === name);
      if (theirs.length === 0 || !links.includes(`${path}/counter`)) continue;
      const lines = theirs.map(
        ({ card, cents }) => `${codeOf(card.name).toLowerCase()}  $${dollarsOf(cents)}`,
      );
      await desk.post(`${path}/redemptions`, { codes: lines.join('\r\n') });
      diary.note('lost redemptions recorded', theirs.length);
    }
  };
}
