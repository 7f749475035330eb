import type { Violations } from '../../verdict.js';
import { Balances } from './balances.js';
import { Books } from './books.js';
import { auditCodes, isTooOld, mailedCardsOf } from './codes.js';
import type { Evidence } from './evidence.js';

/** What the drill must have done, by its own count. */
export const TRADE_MUST_HAPPEN = [
  ...['lists from a till', 'lists in a mail', 'lists with semicolons', 'lists in a workbook'],
  ...['lists in Unicode text', 'lists brought twice', 'lists withdrawn as a mistake', 'phones set up'],
  ...[
    'cards spent in part',
    'cards spent to the last cent',
    'cards spent over two months',
    'overdraws refused',
  ],
  ...['races for more than a card holds', 'races that a card covers', 'repeats after a lost answer'],
  ...[
    'undone at the counter',
    'undone at the desk a month later',
    'part-spent cards replaced',
    'replacements spent',
  ],
  ...['redemptions lost in the restore', 'cards shown during the hold', 'lost redemptions recorded'],
  ...['costs given late', 'costs corrected', 'payouts', 'payouts reversed'],
];

/** Each code, each card's balance and each month's books. None of the sightings may be zero. */
export function auditTrade(evidence: Evidence): {
  sightings: Record<string, number>;
  violations: Violations;
} {
  const { trade, ended } = evidence;
  const mailed = mailedCardsOf(evidence);
  const balances = new Balances(evidence, mailed);
  const cards = [...balances.cards.values()];
  const books = new Books(evidence, cards);
  const sentWhen = (payable: string): number => cards.filter(({ batch }) => batch.payable === payable).length;
  return {
    sightings: {
      'bought cards sent': sentWhen('bought'),
      'cards owed when sent': sentWhen('sent'),
      'cards owed as spent': cards.filter(
        (card) => card.batch.payable === 'redeemed' && card.takings.length > 0,
      ).length,
      'lists that expired in stock': trade.batches.filter((batch) => isTooOld(batch, ended)).length,
      'wallets read': trade.wallets.size,
      'pages of cards read': trade.cardPages.size,
      ...books.figures(),
    },
    violations: {
      ...balances.violations(),
      ...auditCodes(evidence, mailed),
      ...books.violations(),
      'A mailed link to cards that no longer opens': trade.deadLinks,
    },
  };
}
