import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Account } from '../../../test/support/stripe/account.js';
import { feeFor } from '../../../test/support/stripe/objects.js';
import type { Evidence, Payment, Subscription } from './audit/evidence.js';
import { lookUpDiners, together, type Club } from './club.js';
import { ownerOf } from './diner.js';
import { gatherTrade } from './trade/readings.js';

const dateOf = (seconds: number): Date => new Date(seconds * 1000);

/** Copies the outside records, and asks the desk what it owes. */
export async function gather(club: Club): Promise<Evidence> {
  const { diners, diary, mailboxes, stripe } = club;
  return {
    people: diners.map(({ name, wantsNews }) => ({ name, wantsNews })),
    diary,
    mails: mailboxes.all,
    payments: paymentsOf(club),
    refunds: stripe.test.refunds.map(({ charge, created, cents }) => ({
      paymentId: charge.id,
      date: dateOf(created),
      cents,
    })),
    subscriptions: subscriptionsOf(stripe.test),
    monthsAtDesk: await monthsAtDesk(club),
    trade: await gatherTrade(club),
    ended: diary.now,
  };
}

/** Gives the file. */
export function saveEvidence(evidence: Evidence): string {
  const file = join(tmpdir(), `cart-and-table-year-${randomUUID()}`);
  writeFileSync(file, serialize(evidence));
  return file;
}

export const loadEvidence = (file: string): Evidence => deserialize(readFileSync(file)) as Evidence;

function paymentsOf({ stripe: { test }, diary }: Club): Payment[] {
  const opened = diary.offers[0]?.from ?? diary.now;
  const forInvoices = test.charges.map(({ id, created, invoice: { subscription, cents, lines } }) => ({
    ...{ id, created, cents },
    owner: ownerOf(subscription.customer.email),
    months: lines.at(-1)?.price.months ?? 0,
  }));
  const forGifts = test.oneTimeSessions.flatMap(({ charge, email, metadata: { club_gift: giftId } }) => {
    const months = diary.gifts.find(({ id }) => id === giftId)?.months ?? 0;
    if (!charge) return [];
    return {
      id: charge.id,
      created: charge.created,
      cents: charge.cents,
      owner: ownerOf(email),
      months,
      giftId,
    };
  });
  return [...forInvoices, ...forGifts]
    .sort((one, other) => one.created - other.created)
    .map(({ created, ...payment }) => ({
      ...payment,
      date: dateOf(created),
      fee: feeFor(payment.cents),
      isBeforeMove: dateOf(created) < opened,
    }));
}

const subscriptionsOf = ({ subscriptions, invoices }: Account): Subscription[] =>
  subscriptions
    .filter(({ status }) => !status.startsWith('incomplete'))
    .map((subscription) => ({
      owner: ownerOf(subscription.customer.email),
      began: dateOf(subscription.created),
      ended: subscription.endedAt ? dateOf(subscription.endedAt) : undefined,
      // The invoice with which a trial begins asks for nothing, and one that a pause voids is never tried.
      bills: invoices
        .filter((invoice) => invoice.subscription === subscription && invoice.attempted && invoice.cents > 0)
        .map(({ created, paidAt, cents, lines }) => ({
          date: dateOf(created),
          paid: paidAt ? dateOf(paidAt) : undefined,
          cents,
          months: lines.at(-1)?.price.months ?? 0,
        })),
    }));

async function monthsAtDesk(club: Club): Promise<Map<string, number>> {
  await lookUpDiners(club);
  const months = new Map<string, number>();
  await together(
    club.diners.filter(({ deskPath }) => deskPath),
    async ({ name, deskPath }) => {
      const page = await club.desk.props<{ membership: { summary: { monthsLeft: number } | null } }>(
        deskPath,
      );
      months.set(name, page.membership.summary?.monthsLeft ?? 0);
    },
  );
  return months;
}
