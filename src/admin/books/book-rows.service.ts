import { Injectable } from '@nestjs/common';
import type { Payer } from '../../../views/components/desk/books/payer.js';
import type { PaymentRow } from '../../../views/components/desk/books/payment-table.js';
import type { Paged } from '../../../views/components/desk/pager.js';
import type { LineRow } from '../../../views/pages/admin/books/lines.page.js';
import { BookLines, type CashLine, type Slice } from '../../books/book-lines.service.js';
import { pathOfLines, type BookMonth, type Figure } from '../../club/books.js';
import { portlandDay } from '../../club/calendar.js';
import { lineKinds, type CashFigure } from '../../club/cashbook.js';
import { costLineInWords } from '../../club/costs.js';
import { counted } from '../../club/counted.js';
import { longDate, monthName } from '../../club/shipment-dates.js';
import { dashboardUrl } from '../../memberships/stripe/stripe-objects.js';
import { People } from '../../people/people.service.js';
import { CardCosts } from '../../shipments/costs/card-costs.service.js';
import { pageOf } from '../lists.js';

/** The cashbook's figures whose lines add up to each of the books'. */
const cashFigures: Partial<Record<Figure, CashFigure[]>> = {
  opening: ['opening'],
  received: ['received'],
  refunded: ['refunded'],
  fees: ['fees'],
  earned: ['earned'],
  margin: ['earned', 'fees'],
  prepaid: ['opening', 'received', 'refunded', 'earned'],
};

const negated = (cents: number | null): number | null => cents && -cents;

function addedTo(figure: Figure, line: CashLine): number | null {
  if (figure === 'prepaid') return line.prepaidCents;
  return figure === 'margin' && line.figure === 'fees' ? negated(line.cents) : line.cents;
}

function inWords({ kind, figure, method, isGift, isTest }: CashLine): string {
  const how =
    ['received', 'refunded'].includes(figure) && ['payment', 'refund'].includes(kind) ? ` by ${method}` : '';
  return `${lineKinds[kind][1]}${how}${isGift ? ', for a gift' : ''}${isTest ? ' (test mode)' : ''}`;
}

function dated({ at, month }: CashLine): { day: string; countsIn?: string } {
  const day = portlandDay(at);
  return { day: longDate(day.date), ...(day.month !== month && { countsIn: monthName(month) }) };
}

const partner = (name: string, href: string): Payer => ({ name, href });

/** The rows behind the figures, as the desk shows them. */
@Injectable()
export class BookRows {
  constructor(
    private readonly lines: BookLines,
    private readonly costs: CardCosts,
    private readonly people: People,
  ) {}

  payments(page: number): Promise<Paged<PaymentRow>> {
    return pageOf(page, async (slice) => {
      const lines = await this.lines.payments(slice);
      const payerOf = await this.payers(lines);
      return lines.map((line) => ({
        id: line.id,
        ...dated(line),
        what: inWords(line),
        who: payerOf(line),
        cents: line.prepaidCents,
        ...(line.kind === 'payment' && line.method === 'card' && { feeCents: line.feeCents }),
        ...(line.stripeId && { stripeUrl: dashboardUrl(line.stripeId, !line.isTest) }),
      }));
    });
  }

  /** Rows that add up to a month's figure: the few that are not the cashbook's, and then those that are. */
  async of(month: string, figure: Figure, page: number, before: BookMonth): Promise<Paged<LineRow>> {
    const few = (await this.beforeCash(month, figure, before)).map((row, at) => ({
      ...row,
      id: `row-${at}`,
    }));
    return pageOf(page, async ({ offset, limit }) => {
      const first = few.slice(offset, offset + limit);
      const rest = { offset: Math.max(0, offset - few.length), limit: limit - first.length };
      return [...first, ...(await this.cash(month, figure, rest))];
    });
  }

  private async cash(month: string, figure: Figure, slice: Slice): Promise<LineRow[]> {
    const lines = await this.lines.cash(month, cashFigures[figure] ?? [], slice);
    const payerOf = await this.payers(lines);
    return lines.map((line) => ({
      id: line.id,
      ...dated(line),
      what: inWords(line),
      who: payerOf(line),
      cents: addedTo(figure, line),
    }));
  }

  private async beforeCash(month: string, figure: Figure, before: BookMonth): Promise<Omit<LineRow, 'id'>[]> {
    switch (figure) {
      case 'prepaid': {
        const { cents, unknown } = before.prepaid;
        const who = {
          name: `The end of ${monthName(before.month)}`,
          href: pathOfLines(before.month, figure),
        };
        return cents || unknown ? [{ what: 'Brought forward', who, cents: unknown ? null : cents }] : [];
      }
      case 'cardCost':
      case 'margin':
        return (await this.lines.costs(month, month))
          .filter(({ cardCost }) => cardCost !== 0)
          .map((line) => ({
            day: longDate(line.day),
            what: costLineInWords(line),
            who: partner(line.partner, `/admin/partners/${line.partnerId}`),
            cents: figure === 'margin' ? negated(line.cardCost) : line.cardCost,
          }));
      case 'stock':
        return (await this.costs.stockByBatch(month)).map(({ name, batchId, cards, cents }) => ({
          what: `${counted(cards, 'card')} of one batch`,
          who: partner(name, `/admin/batches/${batchId}`),
          cents,
        }));
      case 'owed':
        return (await this.costs.owedByPartner(month)).map(({ name, partnerId, cents, unknown }) => ({
          what: cents < 0 && !unknown ? 'Paid ahead' : 'Owed for cards',
          who: partner(name, `/admin/partners/${partnerId}/statement`),
          cents: unknown ? null : cents,
        }));
      default:
        return [];
    }
  }

  private async payers(lines: CashLine[]): Promise<(line: CashLine) => Payer> {
    const people = await this.people.findAll(lines.flatMap(({ personId }) => personId ?? []));
    return ({ personId, isGift, hasMember, source }) => {
      const person = people.find(({ id }) => id === personId);
      if (person) return { name: person.name || person.email, href: `/admin/people/${person.id}` };
      if (!isGift || hasMember) return { name: 'Someone who was erased' };
      return { name: 'A gift, not accepted', href: `/admin/gifts/${source.split(':')[1] ?? ''}` };
    };
  }
}
