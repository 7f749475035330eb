import { createHash, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Invalid } from '../club/errors.js';
import { money } from '../club/money.js';
import { readCents } from '../partners/stock/amounts.js';
import { lockEveryone } from '../people/locks.js';
import { CardChecks, type NamedCard } from '../shipments/redemptions/card-checks.service.js';
import { Redemptions } from '../shipments/redemptions/redemptions.service.js';

/** A club-made code in any spacing, and then perhaps an amount. */
const CODED = /^((?:[\s\p{Dash}]*[a-z\d]){8})(?:[\s,;:]+(.*))?$/iu;

/** The same for "Card 12", as a counter shows it. No code has an A. */
const NUMBERED = /^card\s*#?(\d{1,9})(?:[\s,;:]+(.*))?$/iu;

interface Line {
  number: number;
  /** Left out when the line cannot be read. */
  card?: NamedCard;
  /** The cents that it names, if any. */
  given?: number;
}

/** Records what was spent where no counter saw it: cards that were ticked off a sheet, or redemptions that a restore lost. */
@Injectable()
export class SpentLists {
  constructor(
    private readonly checks: CardChecks,
    private readonly redemptions: Redemptions,
  ) {}

  /**
   * A code alone means all that is left on it. If any line is faulty, nothing is recorded. A line that one page
   * posts twice counts once. Gives the sums.
   */
  async record(
    transaction: EntityManager,
    partnerId: string,
    list: string,
    pageId: string = randomUUID(),
  ): Promise<{ count: number; cents: number }> {
    const lines = list.split('\n').flatMap((text, index) => (text.trim() ? readLine(text, index + 1) : []));
    // Every card is locked before anything is written, so that this and a counter never wait for each other.
    await lockEveryone(transaction);
    for (const { card } of lines) if (card) await this.checks.lock(transaction, partnerId, card);

    const [amounts, faults]: [number[], string[]] = [[], []];
    for (const line of lines) {
      const outcome = await this.recordLine(transaction, partnerId, line, pageId);
      if (typeof outcome === 'string') faults.push(`Line ${line.number} ${outcome}.`);
      else if (outcome > 0) amounts.push(outcome);
    }
    if (faults.length > 0)
      throw new Invalid({ codes: faults.slice(0, 10).join(' ') }, 'Nothing was recorded');
    return { count: amounts.length, cents: amounts.reduce((sum, cents) => sum + cents, 0) };
  }

  /** Gives the cents that it recorded, or what is wrong with the line. */
  private async recordLine(
    transaction: EntityManager,
    partnerId: string,
    { number, card: named, given }: Line,
    pageId: string,
  ): Promise<number | string> {
    if (!named) return 'must be one code, or a code or a card’s number and an amount';
    const card = await this.checks.lock(transaction, partnerId, named);
    if (!card) return 'is not a card that the club made for this partner';
    if (card.fault === 'unsent') return 'was never sent to a member';
    if (card.fault === 'withdrawn') return 'was withdrawn';
    // The partner is still owed what they took before it was replaced, which is seldom all that it shows.
    if (card.fault === 'replaced' && !given)
      return 'has been replaced, so add the amount that was taken from it';
    const cents = given ?? card.balanceCents;
    if (cents > card.balanceCents) return `is for more than the ${money(card.balanceCents)} left on its card`;
    // What went to the new card can be spent from there, so it must not be spent from this one too.
    const next = card.fault === 'replaced' ? await this.checks.replacementOf(transaction, card) : undefined;
    if (next && cents > card.balanceCents - next.cents)
      return `includes money that went to its replacement, so record that part on card ${next.number}`;
    // Postgres reads 32 hex digits as a UUID.
    const key = createHash('sha256')
      .update(`${pageId} ${number} ${card.id} ${cents}`)
      .digest('hex')
      .slice(0, 32);
    return cents > 0 && (await this.redemptions.record(transaction, card, cents, key)) ? cents : 0;
  }
}

function readLine(typed: string, number: number): Line {
  const text = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  const [, cardNumber, spent] = NUMBERED.exec(text) ?? [];
  if (cardNumber) {
    // A slip in a number names another card, so a number alone never empties one.
    const given = readCents(spent ?? '');
    return given ? { number, card: { number: Number(cardNumber) }, given } : { number };
  }
  const [, code, amount] = CODED.exec(text) ?? [];
  const given = amount ? readCents(amount) : undefined;
  return !code || (amount && !given) ? { number } : { number, card: { code }, given };
}
