import { parse } from 'csv-parse/sync';
import { figureKeys, figureName } from '../../../../src/club/books.js';
import type { PageProps } from '../../../../views/pages/index.js';
import { DAY_MS } from '../audit/calendar.js';
import { partnerOf, SPARE } from '../audit/codes.js';
import { ticketsIn } from '../audit/tickets.js';
import { dollarsOf, type Row, type Trade } from '../audit/trade.js';
import { Refused } from '../client.js';
import { together, type Club } from '../club.js';
import { pathOf } from '../mailboxes.js';
import { CardAtCounter } from './counter.js';

const WALLET_LINK_DAYS = 21;

const fileAt = async ({ desk }: Club, path: string): Promise<Row[]> =>
  parse<Row>(await desk.get(path), { bom: true, columns: true });

/** The accountant takes the books of the month that has just ended. */
export async function closeBooks(club: Club): Promise<void> {
  club.partners.dealings.closings.push({
    date: club.diary.now,
    rows: await fileAt(club, '/admin/books.csv'),
  });
}

/** What the desk, the counters and the members' pages show at the end. */
export async function gatherTrade(club: Club): Promise<Trade> {
  const { dealings } = club.partners;
  const used = new Set(dealings.cardEvents.map(({ card }) => card));
  await together([...used], (card) => CardAtCounter.show(club, card));
  const booksFile = await fileAt(club, '/admin/books.csv');
  const deadLinks: string[] = [];
  return {
    ...dealings,
    booksFile,
    linesFile: await fileAt(club, '/admin/books/lines.csv'),
    booksPages: await Promise.all(booksFile.map(({ Month = '' }) => booksPage(club, Month))),
    partnerPages: await partnerPages(club),
    wallets: await wallets(club, deadLinks),
    cardPages: await cardPages(club, used, deadLinks),
    deadLinks,
  };
}

async function booksPage({ desk }: Club, month: string): Promise<Row> {
  const { shown } = await desk.props<PageProps<'admin/books/books'>>(`/admin/books?month=${month}`);
  const cells = figureKeys.map((key) => {
    const { cents, unknown } = shown[key];
    return [figureName(key), unknown > 0 ? 'unknown' : dollarsOf(cents)] as const;
  });
  return { Month: shown.month, ...Object.fromEntries(cells) };
}

async function partnerPages({ desk, partners }: Club): Promise<Trade['partnerPages']> {
  const pages: Trade['partnerPages'] = new Map();
  for (const { name, path } of partners.all.values()) {
    const { inStock, account } = await desk.props<PageProps<'admin/partners/partner'>>(path);
    pages.set(name, { inStock, owedCents: account.balance.cents });
  }
  return pages;
}

/** Gives nothing when the club says that the link is dead. That is for the audit to judge, so the reading goes on. */
const propsAt = <Props>(visitor: Club['visitor'], link: string): Promise<Props | undefined> =>
  visitor.props<Props>(pathOf(link)).catch((error: unknown) => {
    if (error instanceof Refused && error.answer.status === 410) return undefined;
    throw error;
  });

async function wallets(
  { diners, mailboxes, visitor, diary }: Club,
  deadLinks: string[],
): Promise<Trade['wallets']> {
  const shown: Trade['wallets'] = new Map();
  const oldest = diary.now.getTime() - (WALLET_LINK_DAYS - 1) * DAY_MS;
  await together(diners, async ({ name, email, isErased }) => {
    const mail = mailboxes
      .of(name)
      .findLast(({ recipient, links }) => recipient === email && links.has('/cards/wallet'));
    if (!mail || isErased || mail.date.getTime() < oldest) return;
    const page = await propsAt<PageProps<'cards/wallet'>>(visitor, mail.links.get('/cards/wallet') ?? '');
    if (!page) return void deadLinks.push(`the wallet of ${name}`);
    const cards = page.places.flatMap((place) =>
      place.cards.map(({ code = '', cents }) => [`${place.name}-${code}`, cents] as const),
    );
    shown.set(name, new Map(cards));
  });
  return shown;
}

/** Of the cards that a counter has seen and of replacements, where the link in their mail still works. */
async function cardPages(
  { diners, mailboxes, visitor }: Club,
  used: Set<string>,
  deadLinks: string[],
): Promise<Trade['cardPages']> {
  const addresses = new Set(diners.filter(({ isErased }) => !isErased).map(({ email }) => email));
  const links = new Map(
    mailboxes.all
      .filter(({ recipient, codes }) => codes.length > 0 && addresses.has(recipient))
      .flatMap(({ text }) => ticketsIn(text))
      .filter(({ card }) => used.has(card) || partnerOf(card) === SPARE)
      .map(({ card, link }) => [card, link]),
  );
  const pages: Trade['cardPages'] = new Map();
  await together([...links], async ([name, link]) => {
    const page = await propsAt<PageProps<'cards/card'>>(visitor, link);
    if (!page) return void deadLinks.push(name);
    const { card } = page;
    const leftCents = card.isEmpty ? 0 : (card.leftCents ?? card.valueCents);
    pages.set(name, { leftCents, historyCents: card.history?.at(-1)?.balanceCents ?? card.valueCents });
  });
  return pages;
}
