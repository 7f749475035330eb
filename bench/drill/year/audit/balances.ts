import type { Violations } from '../../verdict.js';
import { timeOf } from './calendar.js';
import { partnerOf, SPARE, type MailedCard } from './codes.js';
import type { Evidence } from './evidence.js';
import { money, type CardEvent, type Order } from './trade.js';

/** A card's life, worked out from what the counters were told and what the operator did. */
export interface Card extends MailedCard {
  sent: Date;
  /** What it came with: its value, or what was left on the card that it replaces. */
  firstCents: number;
  /** An undo is below zero. */
  takings: { date: Date; cents: number }[];
  replaced?: Date;
}

export const spentBy = ({ takings }: Card, until: Date): number =>
  takings.reduce((sum, { date, cents }) => sum + (date <= until ? cents : 0), 0);

const leftAt = (card: Card, date: Date): number => card.firstCents - spentBy(card, date);

/** The closing of a partner, in turn with all that happened to single cards. */
type Event = CardEvent | { kind: 'closed'; partner: string; date: Date };

/** Goes through the year's events, and notes whatever a counter should not have been told. */
export class Balances {
  readonly cards: Map<string, Card>;
  private readonly mistold: string[] = [];
  private readonly outOfTurn: string[] = [];
  private readonly unreplaced: string[] = [];
  /** Each person's spare cards that have replaced nothing yet, in the order in which they were made. */
  private readonly spares = new Map<string, Card[]>();

  constructor(
    private readonly evidence: Evidence,
    mailed: Map<string, MailedCard>,
  ) {
    const cards = [...mailed.values()].map((card): Card => ({
      ...card,
      sent: card.tickets[0].date,
      firstCents: card.valueCents,
      takings: [],
    }));
    this.cards = new Map(cards.map((card) => [card.name, card]));
    const spares = cards.filter(({ batch }) => batch.partner === SPARE);
    for (const card of spares.sort((one, other) => Number(one.batch.date) - Number(other.batch.date)))
      this.spares.set(card.owner, [...(this.spares.get(card.owner) ?? []), card]);

    const { cardEvents, closures } = evidence.trade;
    const events: Event[] = [
      ...cardEvents,
      ...[...closures].map(([partner, date]) => ({ kind: 'closed' as const, partner, date })),
    ];
    for (const event of events.sort((one, other) => Number(one.date) - Number(other.date))) {
      if (event.kind === 'closed') this.close(event.partner, event.date);
      else this.follow(event);
    }
  }

  violations(): Violations {
    return {
      'Two phones on one card were not served in turn, as when a redemption takes no lock': this.outOfTurn,
      'A counter was told something else than the card called for': this.mistold,
      'A card that was replaced, and no new one came': this.unreplaced,
      'A new card that replaced none': [...this.spares.values()].flat().map(({ name }) => name),
      'A mail with another amount than was left on the card': this.wrongTickets(),
      'A card’s page with another balance': this.wrongPages(),
      'A wallet with other cards or balances': this.wrongWallets(),
    };
  }

  private follow(event: CardEvent): void {
    const { date } = event;
    const card = this.cards.get(event.card);
    if (!card) return; // `auditCodes` tells of it.
    if (event.kind === 'ordered') this.order(card, date, event.orders);
    else if (event.kind === 'undone') card.takings.push({ date, cents: -event.cents });
    else if (event.kind === 'replaced') this.replace(card, date);
    else {
      const left = leftAt(card, date);
      const due = this.refusalOf(card, date, left) ?? `Good for ${money(left)}.`;
      if (!event.told.startsWith(due))
        this.mistold.push(`${card.name} at ${timeOf(date)}: "${event.told}" for "${due}"`);
    }
  }

  /** Either of two orders may have come first. */
  private order(card: Card, date: Date, orders: Order[]): void {
    const isInTurn = (turn: Order[]): boolean => {
      let left = leftAt(card, date);
      return turn.every(({ cents, told }) => {
        const refusal =
          this.refusalOf(card, date, left) ?? (cents > left ? `Only ${money(left)} left` : undefined);
        if (!refusal) left -= cents;
        return told.startsWith(refusal ?? `Took ${money(cents)}. ${money(left)} is left`);
      });
    };
    if (!isInTurn(orders) && !isInTurn(orders.toReversed())) {
      const answers = orders.map(({ cents, told }) => `"${told}" to ${money(cents)}`).join(' and ');
      (orders.length > 1 ? this.outOfTurn : this.mistold).push(
        `${card.name} at ${timeOf(date)}, with ${money(leftAt(card, date))} left: ${answers}`,
      );
    }
    // What a restore lost stays taken: the operator is to record it again.
    for (const { cents, told } of orders) if (told.startsWith('Took')) card.takings.push({ date, cents });
  }

  /** How the words begin, if the card can pay for nothing. */
  private refusalOf({ name, replaced }: Card, date: Date, left: number): string | undefined {
    const { diary, trade } = this.evidence;
    const { restored, released } = diary.restore ?? {};
    if (restored && date > restored && date < (released ?? restored)) return 'Cards must wait';
    if (date > (trade.closures.get(partnerOf(name)) ?? date)) return 'Marked as closed';
    if (replaced) return 'Replaced';
    return left === 0 ? 'Nothing left' : undefined;
  }

  /** Whoever holds one of its cards with something left gets a new one. */
  private close(partner: string, date: Date): void {
    const erasures = this.evidence.diary.deeds.filter((deed) => deed.kind === 'erased' && deed.date < date);
    const erased = new Set(erasures.map(({ owner }) => owner));
    for (const card of this.cards.values()) {
      const isHeld = card.batch.partner === partner && !card.replaced && !erased.has(card.owner);
      if (isHeld && leftAt(card, date) > 0) this.replace(card, date);
    }
  }

  private replace(old: Card, date: Date): void {
    old.replaced = date;
    const spare = this.spares.get(old.owner)?.shift();
    // It is sent from now, though an address that has bounced gets it only later.
    if (spare) Object.assign(spare, { sent: date, firstCents: leftAt(old, date) });
    else this.unreplaced.push(`${old.name} of ${old.owner}`);
  }

  private wrongTickets(): string[] {
    return [...this.cards.values()].flatMap((card) =>
      card.tickets
        .filter(({ cents, date }) => cents !== (leftAt(card, date) || card.valueCents))
        .map(({ cents, date }) => `${money(cents)} for ${money(leftAt(card, date))} on ${card.name}`),
    );
  }

  private wrongPages(): string[] {
    const { trade, ended } = this.evidence;
    return [...trade.cardPages].flatMap(([name, { leftCents, historyCents }]) => {
      const card = this.cards.get(name);
      const left = card ? leftAt(card, ended) : NaN;
      if (leftCents === left && historyCents === left) return [];
      return `${name} has ${money(left)}, and shows ${money(leftCents)}, or ${money(historyCents)} by its history`;
    });
  }

  private wrongWallets(): string[] {
    const { trade, ended } = this.evidence;
    const due = new Map([...trade.wallets.keys()].map((owner) => [owner, new Map<string, number>()]));
    for (const card of this.cards.values()) {
      const left = leftAt(card, ended);
      if (!this.refusalOf(card, ended, left)) due.get(card.owner)?.set(card.name, left);
    }
    return [...trade.wallets].flatMap(([owner, shown]) => {
      const held = due.get(owner) ?? new Map<string, number>();
      return [...new Set([...held.keys(), ...shown.keys()])]
        .filter((name) => held.get(name) !== shown.get(name))
        .map(
          (name) =>
            `${owner} has ${money(held.get(name) ?? 0)} on ${name}, and sees ${money(shown.get(name) ?? 0)}`,
        );
    });
  }
}
