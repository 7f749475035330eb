import type { Violations } from '../../verdict.js';
import { DAY_MS, dayOf } from './calendar.js';
import type { Evidence } from './evidence.js';
import { ticketsIn, type Ticket } from './tickets.js';
import { CLUB_CARD_CENTS, type Batch } from './trade.js';

/** Its cards are in no package, and take the place of others. */
export const SPARE = 'SPARE';

export const partnerOf = (card: string): string => card.slice(0, card.indexOf('-'));

/** A card that was mailed, and the batch that it is from. */
export interface MailedCard {
  name: string;
  owner: string;
  batch: Batch;
  valueCents: number;
  pin: string;
  /** Each time that a mail printed it, oldest first. */
  tickets: [MailedTicket, ...MailedTicket[]];
}

type MailedTicket = Ticket & { owner: string; date: Date };

/** No code is packed with fewer than 30 days left. */
export const isTooOld = ({ lastDay }: Batch, date: Date): boolean =>
  lastDay !== undefined && Date.parse(lastDay) - Date.parse(dayOf(date)) < 30 * DAY_MS;

/** By name. It leaves out any that is from no batch. */
export function mailedCardsOf({ mails, trade: { batches } }: Evidence): Map<string, MailedCard> {
  const listed = new Map(
    batches.flatMap((batch) =>
      batch.listed.map((card) => [`${batch.partner}-${card.code}`, { batch, ...card }]),
    ),
  );
  const made = new Map(
    batches
      .filter((batch) => batch.listed.length === 0)
      .map((batch) => [
        `${batch.partner} ${batch.lastDay ?? ''}`,
        { batch, cents: CLUB_CARD_CENTS, pin: '' },
      ]),
  );
  const cards = new Map<string, MailedCard>();
  for (const { owner, date, text } of mails.filter(({ codes }) => codes.length > 0)) {
    for (const printed of ticketsIn(text)) {
      const [name, ticket] = [printed.card, { ...printed, owner, date }];
      const source = listed.get(name) ?? made.get(`${partnerOf(name)} ${ticket.lastDay ?? ''}`);
      if (cards.has(name)) cards.get(name)?.tickets.push(ticket);
      else if (source) {
        const { batch, cents: valueCents, pin } = source;
        cards.set(name, { name, owner, batch, valueCents, pin, tickets: [ticket] });
      }
    }
  }
  return cards;
}

/** Each good card of a list, and each that the club made, went to one person as it was given, or is still there. */
export function auditCodes({ mails, trade, ended }: Evidence, mailed: Map<string, MailedCard>): Violations {
  const cards = [...mailed.values()];
  const unsent = new Map(trade.batches.map((batch) => [batch, batch.count]));
  for (const { batch } of cards) unsent.set(batch, (unsent.get(batch) ?? 0) - 1);
  const inStockAt = (partner: string): number =>
    [...unsent]
      .filter(([batch]) => batch.partner === partner && !batch.withdrawn && !isTooOld(batch, ended))
      .reduce((sum, [, count]) => sum + count, 0);

  return {
    'A preview that miscounted a list': trade.previews
      .filter(({ shown, fresh }) => shown !== fresh)
      .map(({ list, shown, fresh }) => `${shown} new cards for ${fresh} among the ${list}`),
    'A code that reached two people': cards
      .map(({ name, tickets }) => ({ name, owners: [...new Set(tickets.map(({ owner }) => owner))] }))
      .filter(({ owners }) => owners.length > 1)
      .map(({ name, owners }) => `${name} to ${owners.join(' and ')}`),
    'A code that no partner gave as good': mails.flatMap(({ codes }) =>
      codes.filter((code) => !mailed.has(code)),
    ),
    'A card with another PIN than on its list': cards
      .filter(({ pin, tickets }) => tickets.some((ticket) => ticket.pin !== pin))
      .map(({ name }) => name),
    'Codes that are neither mailed nor in stock': [...trade.partnerPages]
      .filter(([partner, { inStock }]) => inStock !== inStockAt(partner))
      .map(
        ([partner, { inStock }]) =>
          `${partner} should have ${inStockAt(partner)} in stock, and has ${inStock}`,
      ),
  };
}
