import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { cardBlurb } from '../../club/blurbs.js';
import type { CardDetails, CardFace } from '../../club/cards.js';
import { longDate } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { Links } from '../../links/links.service.js';
import { byName, Partners } from '../../partners/partners.service.js';
import { Stock, type CodeFacts } from '../../partners/stock/stock.service.js';
import type { SentCard } from './cards.service.js';
import { describeCard, type DescribedCard, type RevealedCard } from './described-card.js';

/** Joins cards to their codes and partners: the latest month first, and then by partner. */
@Injectable()
export class CardContents {
  constructor(
    private readonly database: DataSource,
    private readonly stock: Stock,
    private readonly partners: Partners,
    private readonly links: Links,
    private readonly clock: Clock,
  ) {}

  /** Without the codes themselves, for the desk and for exports. */
  async describe(
    cards: SentCard[],
    manager: EntityManager = this.database.manager,
  ): Promise<DescribedCard[]> {
    return this.join(manager, cards, await this.stock.describe(manager, idsOf(cards)));
  }

  /** For the holder, or their friend. */
  async reveal(cards: SentCard[]): Promise<RevealedCard[]> {
    const { manager } = this.database;
    return this.join(manager, cards, await this.stock.reveal(manager, idsOf(cards)));
  }

  /** The holder's own link to a card. */
  pathOf({ id, linkVersion }: SentCard): string {
    return this.links.path('card', { id, version: linkVersion });
  }

  private async join<Code extends CodeFacts>(
    manager: EntityManager,
    cards: SentCard[],
    codes: Code[],
  ): Promise<DescribedCard<Code>[]> {
    const partnerIds = [...new Set(codes.map(({ partnerId }) => partnerId))];
    const partners = byId(await this.partners.byIds(manager, partnerIds));
    const cardsById = byId(cards);
    const today = this.clock.today().date;
    return codes
      .flatMap((code) => {
        const card = cardsById.get(code.id);
        const partner = partners.get(code.partnerId);
        return card && partner ? describeCard(card, code, partner, today) : [];
      })
      .sort((a, b) => b.card.month.localeCompare(a.card.month) || byName(a.partner, b.partner));
  }
}

const idsOf = (cards: SentCard[]): string[] => cards.map(({ id }) => id);
const byId = <Row extends { id: string }>(rows: Row[]): Map<string, Row> =>
  new Map(rows.map((row) => [row.id, row]));

/** What is printed on a card. One that was replaced no longer shows its code. */
export function faceOf({ code, partner, state, leftCents }: RevealedCard): CardFace {
  return {
    name: partner.name,
    category: partner.category,
    valueCents: code.valueCents,
    leftCents: leftCents > 0 && leftCents < code.valueCents ? leftCents : undefined,
    expiresOn: code.expiresOn && longDate(code.expiresOn),
    ...(state === 'replaced' ? { code: '', pin: null } : { code: code.code, pin: code.pin }),
    opens: state !== 'replaced' && !code.code ? (code.link ?? undefined) : undefined,
    ...(state !== 'replaced' && !code.code && !code.link && { isCodeLost: true }),
  };
}

export function detailsOf({ code, partner, state }: RevealedCard): CardDetails {
  const { blurb, address, website, howToUse } = partner;
  return {
    blurb: cardBlurb(blurb),
    address,
    website,
    howToUse,
    link: state === 'replaced' || !code.code ? null : code.link,
  };
}
