// The books as the manual defines them, kept in arrays. It shares no code with the product.

type Figure =
  'Opening' | 'Received' | 'Refunded' | 'Fees' | 'Earned' | 'Card cost' | 'Stock' | 'Owed to partners';

/** The model always has the true amount. The club has it only once `isKnown`. */
export interface Fact {
  isKnown: boolean;
}
const KNOWN: Fact = { isKnown: true };

/** A payment, an opening balance, or months that were given. */
export interface Purchase extends Fact {
  /** What each of its months was worth at first. */
  price: number[];
  /** What each month that is left will earn. */
  shares: number[];
  /** Money for which no month stands: a gift that is not accepted, or a failed refund of months that were taken back. */
  held: number;
  returned: number;
  refundedEarnings: number;
  isByHand?: boolean;
  isReversed?: boolean;
}

export interface Batch extends Fact {
  cost: number;
  payable: 'bought' | 'sent' | 'redeemed';
  inStock: number;
  /** The first day on which it cannot be sent. */
  staleOn?: string;
  spent: number;
}

export const CARD_VALUE = 1200;

export const sum = (amounts: number[]) => amounts.reduce((total, cents) => total + cents, 0);

/** Deals out the cents one at a time. */
export function spread(cents: number, months: number) {
  return Array.from(
    { length: months },
    (_, index) => Math.floor(cents / months) + (index < cents % months ? 1 : 0),
  );
}

export class Model {
  /** YYYY-MM-DD */
  today = '';
  private readonly lines: { month: string; figure: Figure; cents: number; fact: Fact }[] = [];
  private readonly batches: Batch[] = [];

  book(figure: Figure, cents: number, fact = KNOWN, day = this.today) {
    if (cents !== 0) this.lines.push({ month: day.slice(0, 7), figure, cents, fact });
  }

  /** With 0 months, the money is held until `giveMonths`. */
  buy(figure: 'Received' | 'Opening', cents: number, months: number, more: Partial<Purchase> = {}) {
    const purchase: Purchase = {
      isKnown: true,
      price: [],
      shares: [],
      held: cents,
      returned: 0,
      refundedEarnings: 0,
      ...more,
    };
    this.book(figure, cents, purchase);
    if (months > 0) this.giveMonths(purchase, months, cents);
    return purchase;
  }

  giveMonths(purchase: Purchase, months: number, paid: number) {
    const shares = spread(purchase.held, months);
    Object.assign(purchase, { shares, price: spread(paid, months), held: 0, isReversed: false });
  }

  /** `purchases` are one member's, oldest first. */
  sendPackage(purchases: Purchase[]) {
    const oldest = purchases.find(({ shares }) => shares.length > 0);
    if (!oldest) throw new Error('A package went to someone with no month');
    this.book('Earned', oldest.shares.shift() ?? 0, oldest);
  }

  /** The months that stay are worth no more than they were bought for, and the rest of the money is earned. */
  takeBack(purchases: Purchase[], months: number) {
    for (const purchase of purchases) {
      const { shares, price } = purchase;
      const taken = Math.min(months, shares.length);
      if (taken === 0) continue;
      const left = shares.length - taken;
      const stays = Math.min(sum(shares), sum(price.slice(price.length - left)));
      this.book('Earned', sum(shares) - stays, purchase);
      purchase.shares = spread(stays, left);
      months -= taken;
    }
  }

  /** It lowers what these have yet to earn, in turn. Gives the rest, which had been earned. */
  refund(purchases: Purchase[], cents: number) {
    this.book('Refunded', cents);
    for (const purchase of purchases.filter(({ isKnown }) => isKnown)) {
      const unearned = purchase.held + sum(purchase.shares);
      const cut = Math.min(cents, unearned);
      setUnearned(purchase, unearned - cut);
      cents -= cut;
    }
    this.book('Earned', -cents);
    return cents;
  }

  /** `total` is all that has gone back of it by now. Less than before means that a refund failed. */
  setReturned(purchase: Purchase, total: number) {
    const cents = total - purchase.returned;
    purchase.returned = total;
    if (cents >= 0) return void (purchase.refundedEarnings += this.refund([purchase], cents));
    const again = Math.min(-cents, purchase.refundedEarnings);
    purchase.refundedEarnings -= again;
    this.book('Refunded', cents);
    this.book('Earned', again);
    setUnearned(purchase, purchase.held + sum(purchase.shares) - cents - again);
    if (purchase.price.length > 0 && !purchase.isReversed) this.keep(purchase);
  }

  /** A whole refund or a lost dispute takes back the months that are left. */
  reverse(purchase: Purchase) {
    this.takeBack([purchase], purchase.shares.length);
    purchase.isReversed = true;
  }

  keep(purchase: Purchase) {
    this.book('Earned', purchase.held);
    purchase.held = 0;
  }

  erase(purchases: Purchase[]) {
    for (const purchase of purchases) {
      this.takeBack([purchase], purchase.shares.length);
      this.keep(purchase);
    }
  }

  addBatch(terms: Omit<Batch, 'spent'>) {
    const batch = { ...terms, spent: 0 };
    this.batches.push(batch);
    this.bookCards(batch, 'Stock', batch.inStock, ['bought']);
    return batch;
  }

  sendCard(batch: Batch) {
    batch.inStock -= 1;
    this.bookCards(batch, 'Stock', -1, ['bought']);
    this.bookCards(batch, 'Card cost', 1, ['bought', 'sent']);
    this.bookCards(batch, 'Owed to partners', 1, ['sent']);
  }

  spend(batch: Batch, cents: number) {
    const costOf = (spent: number) => Math.round((batch.cost * spent) / CARD_VALUE);
    const more = costOf(batch.spent + cents) - costOf(batch.spent);
    batch.spent += cents;
    this.book('Card cost', more);
    this.book('Owed to partners', more);
  }

  goTo(day: string) {
    this.today = day;
    for (const batch of this.batches) {
      if (!batch.staleOn || batch.staleOn > day) continue;
      this.bookCards(batch, 'Stock', -batch.inStock, ['bought'], batch.staleOn);
      this.bookCards(batch, 'Card cost', batch.inStock, ['bought'], batch.staleOn);
      batch.inStock = 0;
    }
  }

  /** While its terms are not known, a batch might bear on any figure that its cards would under some terms. */
  private bookCards(
    batch: Batch,
    figure: Figure,
    cards: number,
    under: Batch['payable'][],
    day = this.today,
  ) {
    if (under.includes(batch.payable)) this.book(figure, cards * batch.cost, batch, day);
    else this.book(figure, cards, new Doubt(batch), day);
  }

  /** A row of `/admin/books.csv`. */
  row(month: string) {
    const own = (figure: Figure) =>
      totalOf(this.lines.filter((line) => line.figure === figure && line.month === month));
    const linesSoFar = (figure: Figure) =>
      this.lines.filter((line) => line.figure === figure && line.month <= month);
    const soFar = (figure: Figure) => totalOf(linesSoFar(figure));
    const cents = {
      Opening: own('Opening'),
      Received: own('Received'),
      Refunded: own('Refunded'),
      Fees: own('Fees'),
      Earned: own('Earned'),
      'Card cost': own('Card cost'),
      Margin: own('Earned') - own('Card cost') - own('Fees'),
      Prepaid: soFar('Opening') + soFar('Received') - soFar('Refunded') - soFar('Earned'),
      Stock: totalOf(linesSoFar('Stock'), { isBalance: true }),
      'Owed to partners': soFar('Owed to partners'),
    };
    return Object.fromEntries(
      Object.entries(cents).map(([name, amount]) => [name, Number.isNaN(amount) ? 'unknown' : amount / 100]),
    );
  }
}

/** Cards that will turn out to add nothing to a figure, which the club cannot know before their batch's terms. */
class Doubt implements Fact {
  constructor(readonly batch: Batch) {}

  get isKnown() {
    return this.batch.isKnown;
  }
}

/** NaN while a part is unknown. In a balance, a batch whose cards have all gone is no such part. */
function totalOf(lines: { cents: number; fact: Fact }[], { isBalance = false } = {}) {
  const about = ({ fact }: { fact: Fact }) => (fact instanceof Doubt ? fact.batch : fact);
  const unknown = lines.filter(({ fact }) => !fact.isKnown);
  const isGone = (line: { fact: Fact }) =>
    isBalance && sum(unknown.flatMap((other) => (about(other) === about(line) ? other.cents : []))) === 0;
  if (!unknown.every(isGone)) return NaN;
  return sum(lines.flatMap(({ cents, fact }) => (fact.isKnown && !(fact instanceof Doubt) ? cents : [])));
}

function setUnearned(purchase: Purchase, cents: number) {
  if (purchase.shares.length > 0) purchase.shares = spread(cents, purchase.shares.length);
  else purchase.held = cents;
}
