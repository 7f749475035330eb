import type { Violations } from '../../verdict.js';
import { dayOf } from './calendar.js';
import { NOTICE_MS } from './dates.js';
import type { Entries, Evidence, Subscription } from './evidence.js';
import { isPriceNotice } from './kinds-of-mail.js';
import { billsOf, hasDone, isPaused, type Life } from './lives.js';
import { isAmong, offerOn } from './paid-months.js';
import { isWithin } from './visits.js';

type Bill = Subscription['bills'][number];

/** Stripe's times are whole seconds, and what someone does can be billed within the same one. */
const endOfSecond = (date: Date): Date => new Date(date.getTime() + 1000);

/** By Stripe's books, nobody pays twice over, while paused, after being erased, or a price that they were not told. */
export function auditCharges({ diary }: Evidence, lives: Life[]): Violations {
  const opened = diary.offers[0]?.from ?? new Date(0);
  const where = (holds: (life: Life, bill: Bill, last?: Bill) => unknown): string[] =>
    lives.flatMap((life) =>
      billsOf(life)
        .filter(
          (bill, index, bills) => bill.paid && bill.date > opened && holds(life, bill, bills[index - 1]),
        )
        .map(({ date, cents }) => `${life.name} for ${cents} cents on ${dayOf(date)}`),
    );
  return {
    'Two subscriptions': lives
      .filter(({ subscriptions }) => subscriptions.length > 1)
      .map(({ name }) => name),
    'Charged twice in one day': where(
      (life, bill, last) => last && dayOf(last.date) === dayOf(bill.date) && !planChange(life, bill, last),
    ),
    'Charged while paused': where((life, { date, paid = date }) => isPaused(life, endOfSecond(paid))),
    'Charged after being erased': where((life, { date, paid = date }) => hasDone(life, ['erased'], paid)),
    'Charged a price that they had not chosen, or been given 30 days’ notice of': where(
      (life, bill, last) => !isAgreed(diary, life, bill, last),
    ),
  };
}

const planChange = ({ deeds }: Life, bill: Bill, last: Bill): Date | undefined =>
  deeds.find(
    ({ kind, date }) =>
      kind === 'changed plan' && isWithin(date, { from: endOfSecond(last.date), to: endOfSecond(bill.date) }),
  )?.date;

function isAgreed(diary: Entries, life: Life, bill: Bill, last?: Bill): boolean {
  const chosen = last ? planChange(life, bill, last) : bill.date;
  if (chosen) return isAmong(offerOn(diary, chosen), bill);
  if (last && isAmong([last], bill)) return true;
  return life.mails
    .filter((mail) => isPriceNotice(mail) && !diary.bounced.has(mail))
    .some(
      ({ date, text }) =>
        text.includes(`will cost $${bill.cents / 100} `) && date.getTime() + NOTICE_MS <= bill.date.getTime(),
    );
}
