import { monthOf } from './calendar.js';
import type { Evidence, Price } from './evidence.js';
import { packagesOf } from './packages.js';

export type CashFigure = 'Opening' | 'Received' | 'Refunded' | 'Fees' | 'Earned';

export interface CashLine {
  month: string;
  figure: CashFigure;
  cents: number;
  owner: string;
}

/** What one paid month will earn. */
interface Share {
  paymentId: string;
  cents: number;
}

/** Something that changes what a person's unused months will earn. It gives what it earned. */
interface Turn {
  owner: string;
  date: Date;
  take: (unused: Share[]) => number;
}

/** They add up to the payment, and the first months have the odd cents. */
const sharesOf = ({ cents, months }: Price, paymentId = ''): Share[] =>
  Array.from({ length: months }, (_, index) => ({
    paymentId,
    cents: Math.floor(cents / months) + (index < cents % months ? 1 : 0),
  }));

const sumOf = (shares: Share[]): number => shares.reduce((sum, { cents }) => sum + cents, 0);

/** The members' money, from Stripe's records, the operator's entries and the packages that came. */
export function cashLinesOf(evidence: Evidence): CashLine[] {
  const { diary, payments, refunds } = evidence;
  const [lines, turns]: [CashLine[], Turn[]] = [[], []];
  const book = (owner: string, date: Date, figure: CashFigure, cents: number): void => {
    lines.push({ month: monthOf(date), figure, cents, owner });
  };
  const addMonths = (owner: string, date: Date, shares: Share[]): void => {
    const take = (unused: Share[]): number => {
      unused.push(...shares);
      return 0;
    };
    turns.push({ owner, date, take });
  };

  for (const payment of payments.filter(({ isBeforeMove }) => !isBeforeMove)) {
    const { id, owner, date, cents, fee, giftId } = payment;
    book(owner, date, 'Received', cents);
    book(owner, date, 'Fees', fee);
    if (!giftId) addMonths(owner, date, sharesOf(payment, id));
  }
  for (const { buyer, paidAt, cents } of diary.gifts.filter(({ isCash }) => isCash))
    book(buyer, paidAt, 'Received', cents);

  const gifts = new Map(diary.gifts.map((gift) => [gift.id, gift]));
  for (const deed of diary.deeds) {
    const { owner, date } = deed;
    if (deed.kind === 'moved in') {
      const { months, lastPaid } = deed;
      const cents = Math.round((lastPaid.cents * months) / lastPaid.months);
      book(owner, date, 'Opening', cents);
      addMonths(owner, date, sharesOf({ cents, months }));
    } else if (deed.kind === 'paid cash') {
      book(owner, date, 'Received', deed.cents);
      addMonths(owner, date, sharesOf(deed));
    } else if (deed.kind === 'accepted a gift') {
      addMonths(owner, date, sharesOf(gifts.get(deed.giftId) ?? { cents: 0, months: 0 }));
    } else if (deed.kind === 'erased') turns.push({ owner, date, take: (unused) => sumOf(unused.splice(0)) });
  }

  const payers = new Map(payments.map(({ id, owner }) => [id, owner]));
  for (const { paymentId, date, cents } of refunds) {
    const owner = payers.get(paymentId) ?? '';
    book(owner, date, 'Refunded', cents);
    // The whole payment goes back, so what it had earned already is negative Earned.
    const take = (unused: Share[]): number => {
      const all = unused.splice(0);
      unused.push(...all.filter((share) => share.paymentId !== paymentId));
      return sumOf(all) - sumOf(unused) - cents;
    };
    turns.push({ owner, date, take });
  }
  for (const { owner, first } of packagesOf(evidence))
    turns.push({ owner, date: first.date, take: (unused) => sumOf(unused.splice(0, 1)) });

  const unusedOf = new Map(turns.map(({ owner }): [string, Share[]] => [owner, []]));
  for (const { owner, date, take } of turns.sort((one, other) => Number(one.date) - Number(other.date))) {
    const earned = take(unusedOf.get(owner) ?? []);
    if (earned !== 0) book(owner, date, 'Earned', earned);
  }
  return lines;
}
