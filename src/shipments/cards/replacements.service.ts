import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { counted } from '../../club/counted.js';
import { Conflict } from '../../club/errors.js';
import { money } from '../../club/money.js';
import { Clock } from '../../config/clock.js';
import { Outbox } from '../../mail/outbox.service.js';
import { Partners, type PartnerDetails } from '../../partners/partners.service.js';
import { CLUB_CODES } from '../../partners/stock/club-codes.js';
import { SENT_CODES, Stock, type CodeFacts } from '../../partners/stock/stock.service.js';
import { lockEveryone, lockPeople } from '../../people/locks.js';
import { Receipts } from '../receipts/receipts.service.js';
import { append } from '../redemptions/append.js';
import { isCounterCard, spentByCard, spentOn } from '../redemptions/balances.js';

interface OldCard {
  id: string;
  packageId: string;
  personId: string;
  email: string;
  partnerId: string;
  valueCents: number;
}

/** Where the new cards come from. */
export interface ReplacementChoice {
  partnerId: string;
  /** The operator has agreed that a new card may be worth less than the old. */
  worthLess: boolean;
  /** Whether it may be worth more than is left. With no answer, only a card of which nothing was spent may. */
  worthMore?: boolean;
}

export interface Replaced {
  /** The holder of each card that was replaced. */
  personIds: string[];
  /** By how much new cards exceed what was left on the old. */
  extraCents: number;
}

/** Cards that have not been replaced, and whose holder has not been erased. */
const REPLACEABLE = `SELECT cards.id, package_id AS "packageId", person_id AS "personId", email,
    partner_id AS "partnerId", value_cents AS "valueCents"
  FROM cards JOIN packages ON packages.id = package_id JOIN people ON people.id = person_id
  JOIN (${SENT_CODES}) AS code ON code.id = cards.id
  WHERE replaced_at IS NULL`;

/**
 * Those of partner `$1` that have something left, as `describeCard` has it, and that have not expired by day `$2`.
 * `$3` is whether it has a counter.
 */
const UNUSED = `${REPLACEABLE} AND partner_id = $1 AND (expires_on IS NULL OR expires_on >= $2)
  AND value_cents > ${spentOn('cards.id')}
  AND (used_at IS NULL OR $3 AND EXISTS (SELECT FROM (${CLUB_CODES}) AS made WHERE made.id = cards.id))`;

/** Gives a holder a new card for what is left on an old one. It uses no paid month, and the old code never returns to stock. */
@Injectable()
export class Replacements {
  constructor(
    private readonly database: DataSource,
    private readonly partners: Partners,
    private readonly stock: Stock,
    private readonly outbox: Outbox,
    private readonly receipts: Receipts,
    private readonly clock: Clock,
  ) {}

  async countUnused(partnerId: string, manager: EntityManager = this.database.manager): Promise<number> {
    const [{ count }] = await manager.query<[{ count: number }]>(
      `SELECT count(*)::int FROM (${UNUSED}) AS unused`,
      await this.unusedOf(manager, partnerId),
    );
    return count;
  }

  /** Does nothing for a card that cannot be replaced any more. */
  replaceCard(transaction: EntityManager, id: string, choice: ReplacementChoice): Promise<Replaced> {
    return this.replace(transaction, `${REPLACEABLE} AND cards.id = $1`, [id], choice);
  }

  /** Replaces a closed partner's unused cards, the oldest first, as far as stock goes. */
  async replaceUnused(
    transaction: EntityManager,
    partnerId: string,
    choice: ReplacementChoice,
  ): Promise<Replaced> {
    if ((await this.partners.find(partnerId, transaction))?.state !== 'closed') {
      throw new Conflict('Not replaced', 'Mark the partner as closed first.');
    }
    return this.replace(transaction, UNUSED, await this.unusedOf(transaction, partnerId), choice);
  }

  /** The parameters of `UNUSED`. */
  private async unusedOf(manager: EntityManager, partnerId: string): Promise<unknown[]> {
    const partner = await this.partners.find(partnerId, manager);
    return [partnerId, this.clock.today().date, Boolean(partner?.counterSince)];
  }

  private async replace(
    transaction: EntityManager,
    query: string,
    parameters: unknown[],
    { partnerId: fromPartnerId, worthLess, worthMore }: ReplacementChoice,
  ): Promise<Replaced> {
    await lockEveryone(transaction);
    // People are locked before their cards, so the query runs twice: to find the holders, and to lock the cards.
    await lockPeople(
      transaction,
      (await transaction.query<OldCard[]>(query, parameters)).map(({ personId }) => personId),
    );
    const locked = await transaction.query<OldCard[]>(
      `${query} ORDER BY month, packages.created_at, cards.id FOR NO KEY UPDATE OF cards`,
      parameters,
    );
    // Only now that no counter can take from them.
    const spent = await spentByCard(
      transaction,
      locked.map(({ id }) => id),
    );
    const leftOn = ({ id, valueCents }: OldCard): number => valueCents - (spent.get(id) ?? 0);
    const replaceable = locked.filter((card) => leftOn(card) > 0);
    if (locked.length > 0 && replaceable.length === 0)
      throw new Conflict('Not replaced', 'That card has been spent, so there is nothing to replace.');
    const [former] = await this.partners.byIds(transaction, replaceable[0] ? [replaceable[0].partnerId] : []);
    if (!former) return { personIds: [], extraCents: 0 };

    const codeIds = await this.stock.take(transaction, fromPartnerId, replaceable.length);
    if (codeIds.length === 0)
      throw new Conflict('Not replaced', 'That partner has no card to send. Pick another.');
    const old = replaceable.slice(0, codeIds.length);
    const codes = await this.stock.describe(transaction, codeIds);
    const cents = new Map(codes.map(({ id, valueCents }) => [id, valueCents]));
    const swaps = old.map((card, index) => ({
      was: leftOn(card),
      is: cents.get(codeIds[index] ?? '') ?? 0,
    }));
    await transaction.query(
      `WITH replaced AS (UPDATE cards SET replaced_at = $4 WHERE id = ANY($3))
       INSERT INTO cards (id, package_id, replaces_id) SELECT * FROM unnest($1::uuid[], $2::uuid[], $3::uuid[])`,
      [codeIds, old.map(({ packageId }) => packageId), old.map(({ id }) => id), this.clock.now()],
    );
    const leftCents = old.flatMap((card, index): [string, number][] =>
      leftOn(card) < card.valueCents ? [[codeIds[index] ?? '', leftOn(card)]] : [],
    );
    const carriedCents = await this.carryOver(transaction, codes, new Map(leftCents));
    const extraCents = swaps.reduce((sum, { was, is }) => sum + Math.max(is - was, 0), 0) - carriedCents;
    if (!worthLess) refuseLosses(swaps);
    if (extraCents > 0 && !(worthMore ?? leftCents.length === 0)) refuseExtra(extraCents, old.length);
    await this.receipts.issue(transaction, codeIds);
    await this.outbox.add(
      transaction,
      old.map(({ packageId, personId, email }, index) => ({
        kind: 'card-replacement',
        to: email,
        personId,
        about: { id: packageId },
        props: { cardId: codeIds[index] ?? '', formerCents: swaps[index]?.was, ...reason(former) },
      })),
    );
    return { personIds: old.map(({ personId }) => personId), extraCents };
  }

  /**
   * Lowers new cards to what was left on part-spent ones, and gives by how much in all.
   * Only a card that a counter takes can be lowered: any other goes whole.
   */
  private async carryOver(
    transaction: EntityManager,
    codes: CodeFacts[],
    leftCents: Map<string, number>,
  ): Promise<number> {
    const [partner] = await this.partners.byIds(
      transaction,
      codes.slice(0, 1).map(({ partnerId }) => partnerId),
    );
    let carriedCents = 0;
    for (const code of codes) {
      const { id: cardId, partnerId, valueCents } = code;
      const balanceCents = leftCents.get(cardId) ?? valueCents;
      if (balanceCents >= valueCents || !partner || !isCounterCard(code, partner)) continue;
      const row = { cardId, partnerId, number: 1, cents: valueCents - balanceCents, balanceCents };
      await append(transaction, { ...row, kind: 'carried', at: this.clock.now() });
      carriedCents += row.cents;
    }
    return carriedCents;
  }
}

/** A member is left with less only once an operator has agreed to it. */
function refuseLosses(swaps: { was: number; is: number }[]): void {
  const losses = swaps.filter(({ was, is }) => is < was);
  if (losses.length === 0) return;
  const total = (side: 'was' | 'is'): string => money(losses.reduce((sum, loss) => sum + loss[side], 0));
  const worthLess =
    swaps.length === 1
      ? `The new card is worth ${total('is')}, and the old one ${total('was')}.`
      : `${counted(losses.length, 'new card is', 'new cards are')} worth less than the old: ${total('is')} in all, in place of ${total('was')}.`;
  throw new Conflict('Not replaced yet', worthLess, { worthLess });
}

/** Nor does the club give away more than is left without being asked. */
function refuseExtra(cents: number, cards: number): never {
  const worthMore =
    cards === 1
      ? `The new card is worth ${money(cents)} more than is left on the old one.`
      : `The new cards are worth ${money(cents)} more in all than is left on the old ones.`;
  throw new Conflict('Not replaced yet', worthMore, { worthMore });
}

const reason = ({ name, state }: PartnerDetails): { formerPartner: string; partnerClosed: boolean } => ({
  formerPartner: name,
  partnerClosed: state === 'closed',
});
