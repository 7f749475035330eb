import { randomUUID } from 'node:crypto';
import type { PageProps } from '../../../../views/pages/index.js';
import { DAY_MS, dayOf, monthOf } from '../audit/calendar.js';
import { dollarsOf, type Batch } from '../audit/trade.js';
import type { Club } from '../club.js';

/** Its cards are bought, and no shipment ever has them. */
const POP_UP = 'POPUP';

/** The operator's month with the partners' bills. Whatever it corrects is from a month that is over. */
export async function keepBooks(club: Club): Promise<void> {
  const { partners, diary } = club;
  const { random } = partners;
  const earlier = partners.dealings.batches.filter(({ date }) => monthOf(date) < monthOf(diary.now));
  for (const payable of ['bought', 'sent', 'redeemed']) {
    const [batch] = random.shuffled(earlier.filter((one) => one.payable === payable && one.costs.length > 0));
    if (batch) await typeCost(club, batch, 400 + random.below(99), 'costs corrected');
  }
  for (const batch of earlier.filter(({ costs }) => costs.length === 0))
    await typeCost(club, batch, 613, 'costs given late');

  for (const batch of earlier.filter((one) => one.partner === POP_UP && !one.lastDay && !one.withdrawn)) {
    await partners.withdraw(batch);
    diary.note('lists withdrawn as a mistake');
  }
  await partners.stockUnsent(POP_UP, 3);
  // They can be sent this month, not at the end of the next, and expire in the one after.
  await partners.stockUnsent(POP_UP, 4, dayOf(new Date(diary.now.getTime() + 50 * DAY_MS)));
  await payPartners(club);
}

async function typeCost(
  { desk, partners, diary }: Club,
  batch: Batch,
  cents: number,
  event: string,
): Promise<void> {
  if (batch.costs.at(-1)?.cents === cents) return;
  await desk.post(`${partners.pathOf(batch)}/cost`, { cost: dollarsOf(cents), payable: batch.payable });
  batch.costs.push({ date: diary.now, cents });
  diary.note(event);
}

/** The last check came back unpaid. Then each partner gets what the desk says it is owed, to the dollar below. */
async function payPartners({ desk, partners, diary }: Club): Promise<void> {
  const { payouts } = partners.dealings;
  const last = payouts.at(-1);
  if (last?.id) {
    await desk.post(`/admin/payouts/${last.id}/reversal`);
    payouts.push({ partner: last.partner, date: diary.now, cents: -last.cents });
    diary.note('payouts reversed');
  }
  const { owed } = await desk.props<PageProps<'admin/books/books'>>('/admin/books');
  for (const { name, cents: owedCents } of owed.filter(({ cents }) => cents >= 100)) {
    const [id, cents] = [randomUUID(), owedCents - (owedCents % 100)];
    await desk.post(`${partners.named(name).path}/payouts`, {
      amount: dollarsOf(cents),
      note: 'By check',
      key: id,
    });
    payouts.push({ id, partner: name, date: diary.now, cents });
    diary.note('payouts');
  }
}
