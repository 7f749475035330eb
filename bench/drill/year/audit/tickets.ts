import { dayIn } from './calendar.js';
import { centsOf } from './trade.js';

/** A card as a mail prints it. */
export interface Ticket {
  /** Its partner's name, a dash and its code. */
  card: string;
  /** What is left on it, or its whole value once it is spent. */
  cents: number;
  pin: string;
  /** As YYYY-MM-DD. */
  lastDay?: string;
  /** The link to its own page. */
  link: string;
}

const TICKET =
  /^(?<partner>[A-Z]+\d*)\s+\$(?<dollars>[\d.]+)\s+Code: (?<code>\S+)\s+(?:PIN: (?<pin>\S+)\s+)?(?:Use by (?<lastDay>.+)|Does not expire)[^]*?Open this card (?<link>\S+)/gm;

export const ticketsIn = (text: string): Ticket[] =>
  [...text.matchAll(TICKET)].map(({ groups = {} }) => {
    const { partner = '', code = '', dollars = '', pin = '', lastDay, link = '' } = groups;
    return {
      card: `${partner}-${code}`,
      cents: centsOf(dollars),
      pin,
      lastDay: lastDay && dayIn(lastDay),
      link,
    };
  });
