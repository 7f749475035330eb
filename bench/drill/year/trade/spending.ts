import { monthAfter, monthOf } from '../audit/calendar.js';
import { partnerOf, SPARE } from '../audit/codes.js';
import type { Club } from '../club.js';
import { CardAtCounter } from './counter.js';

/** What happens once a card has been shown, each to one in fifty of those who hold one. */
const visits: Record<string, (card: CardAtCounter) => Promise<unknown>> = {
  'cards spent in part': (card) => card.take(card.somePart()),
  async 'cards spent to the last cent'(card) {
    await card.take(card.open.leftCents);
    await card.take(1, { isNewOrder: true });
  },
  async 'overdraws refused'(card) {
    const part = card.somePart();
    await card.take(part);
    await card.take(card.open.leftCents - part + 1, { isNewOrder: true });
  },
  'races for more than a card holds': (card) => card.race([card.open.leftCents - 1, card.somePart()]),
  'races that a card covers': (card) => card.race([card.somePart(), Math.floor(card.open.leftCents / 4)]),
  'repeats after a lost answer': (card) => card.takeAfterLostAnswer(card.somePart()),
  async 'undone at the counter'(card) {
    const part = card.somePart();
    const path = await card.take(part);
    if (path) await card.undo(path, part);
  },
};

interface Held {
  card: string;
  owner: string;
}

/** The cards that an open counter takes and has not seen yet, of people who can be mailed, oldest first. */
export function unseenCards({ partners, diners, mailboxes }: Club): Held[] {
  const { cardEvents, closures } = partners.dealings;
  const seen = new Set(cardEvents.map(({ card }) => card));
  const reachable = new Set(
    diners.filter((one) => !one.isErased && !one.mailboxGoneSince).map(({ name }) => name),
  );
  const isTaken = (name: string): boolean => partners.named(name).phones.length > 0 && !closures.has(name);
  const owners = new Map(
    mailboxes.all.flatMap(({ owner, codes }) => codes.map((card) => [card, owner] as const)),
  );
  return [...owners]
    .filter(([card, owner]) => reachable.has(owner) && !seen.has(card) && isTaken(partnerOf(card)))
    .map(([card, owner]) => ({ card, owner }));
}

/** Shows each card in turn, and counts the visits at which it was good. */
export async function visitWith(
  club: Club,
  name: string,
  cards: { card: string }[],
  visit: (card: CardAtCounter) => Promise<unknown>,
): Promise<void> {
  for (const { card } of cards) {
    const shown = await CardAtCounter.show(club, card);
    if (!shown) continue;
    await visit(shown);
    club.diary.note(name);
  }
}

/** Members spend the cards that the club made. */
export async function spend(club: Club): Promise<void> {
  const { random } = club.partners;
  await comeBack(club);
  const unseen = unseenCards(club);
  const spares = unseen.filter(({ card }) => partnerOf(card) === SPARE);
  const oneInThree = random.shuffled(spares).filter((_, index) => index % 3 === 0);
  await visitWith(club, 'replacements spent', oneInThree, (card) => card.take(card.somePart()));

  // One card for each person, so that nobody gets two replacements that could be mistaken for each other.
  const others = random.shuffled(unseen.filter(({ card }) => partnerOf(card) !== SPARE));
  const cards = [...new Map(others.map((one) => [one.owner, one])).values()];
  const each = Math.ceil(cards.length / 50);
  for (const [name, visit] of Object.entries(visits))
    await visitWith(club, name, cards.splice(0, each), visit);
  await replace(club, cards.splice(0, each));
}

/** Of the cards that were partly spent last month, one has that undone by the operator, and the rest are used up. */
async function comeBack(club: Club): Promise<void> {
  const { partners, diary } = club;
  const lastEvents = new Map(partners.dealings.cardEvents.map((event) => [event.card, event]));
  const { backedUp = diary.now, restored = diary.now } = diary.restore ?? {};
  const lastMonth = monthAfter(monthOf(diary.now), -1);
  const taken = [...lastEvents.values()].flatMap((event) => {
    const order = event.kind === 'ordered' ? event.orders[0] : undefined;
    const isOpen = !partners.dealings.closures.has(partnerOf(event.card));
    // What a restore lost has another path by now.
    const wasLost = event.date > backedUp && event.date < restored;
    return order?.path && isOpen && !wasLost && monthOf(event.date) === lastMonth
      ? { ...order, path: order.path, card: event.card }
      : [];
  });
  for (const { card, path, cents } of taken.splice(-1))
    await visitWith(club, 'undone at the desk a month later', [{ card }], (shown) =>
      shown.undoAtDesk(path, cents),
    );
  await visitWith(club, 'cards spent over two months', taken, (card) => card.take(card.open.leftCents));
}

/** Their holders spend a part and lose them. Whoever finds one tries it. */
async function replace(club: Club, cards: Held[]): Promise<void> {
  if (cards.length === 0) return;
  const spare = await club.partners.stock(SPARE, cards.length);
  await visitWith(club, 'part-spent cards replaced', cards, async (card) => {
    await card.take(card.somePart());
    await card.replaceFrom(spare);
    await card.take(1, { isNewOrder: true });
  });
}
