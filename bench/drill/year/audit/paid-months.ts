import type { Violations } from '../../verdict.js';
import type { Entries, Evidence, Payment, Price } from './evidence.js';
import { hasDone, type Life } from './lives.js';

/** How many paid months someone had just before an instant. A refund takes its own, and a package the oldest. */
export function monthsLeft({ gifts }: Entries, { deeds, payments, packages }: Life, at: Date): number {
  let unused: object[] = [];
  const add = (source: object, months = 0): void => void unused.push(...Array<object>(months).fill(source));
  const changes = [
    ...deeds.map((deed) => ({
      date: deed.date,
      make: () => {
        if (deed.kind === 'moved in' || deed.kind === 'paid cash') add(deed, deed.months);
        if (deed.kind === 'accepted a gift') add(deed, gifts.find(({ id }) => id === deed.giftId)?.months);
      },
    })),
    ...payments.map((payment) => ({ date: payment.date, make: () => add(payment, payment.months) })),
    ...payments.flatMap((payment) =>
      payment.refund
        ? {
            date: payment.refund.date,
            make: () => void (unused = unused.filter((source) => source !== payment)),
          }
        : [],
    ),
    ...packages.map(({ first }) => ({ date: first.date, make: () => void unused.shift() })),
  ];
  changes.sort((one, other) => one.date.getTime() - other.date.getTime());
  for (const { date, make } of changes) if (date < at) make();
  return unused.length;
}

export const isAmong = (prices: Price[], { cents, months }: Price): boolean =>
  prices.some((price) => price.cents === cents && price.months === months);

export const offerOn = ({ offers }: Entries, date: Date): Price[] =>
  offers.findLast(({ from }) => from <= date)?.plans ?? [];

/** It was a plan's price once, and no longer was when this was paid. */
export const isAtEarlierPrice = (diary: Entries, payment: Payment): boolean =>
  diary.offers.some(({ plans }) => isAmong(plans, payment)) &&
  !isAmong(offerOn(diary, payment.date), payment);

/** Each paid month that did not become a package, go back with a refund or go with an erasure is still owed. */
export function auditPaidMonths({ diary, monthsAtDesk, ended }: Evidence, lives: Life[]): Violations {
  const misstated = lives
    .filter((life) => !hasDone(life, ['erased'], ended))
    .flatMap((life) => {
      const [owed, shown = 0] = [monthsLeft(diary, life, ended), monthsAtDesk.get(life.name)];
      if (owed === shown) return [];
      const earlier = life.payments.filter((payment) => isAtEarlierPrice(diary, payment));
      const isForPrice = owed - shown === earlier.reduce((sum, { months }) => sum + months, 0);
      return { isForPrice, what: `${life.name} is owed ${owed}, and the desk says ${shown}` };
    });
  return {
    'A price recognized only by today’s amount, so that an earlier one bought no months': misstated
      .filter(({ isForPrice }) => isForPrice)
      .map(({ what }) => what),
    'Paid months that are neither sent nor owed, or owed and not paid': misstated
      .filter(({ isForPrice }) => !isForPrice)
      .map(({ what }) => what),
  };
}
