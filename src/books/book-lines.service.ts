import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { CashFigure, LineKind, PaymentMethod } from '../club/cashbook.js';
import type { CostEvent } from '../club/costs.js';
import { Clock } from '../config/clock.js';
import { CASH_LINES } from '../memberships/cashbook/queries.js';
import { costLines } from '../shipments/costs/cost-lines.js';

export interface CashLine {
  id: string;
  month: string;
  at: Date;
  figure: CashFigure;
  kind: LineKind;
  cents: number | null;
  prepaidCents: number | null;
  feeCents: number | null;
  source: string;
  method: PaymentMethod;
  stripeId: string | null;
  isGift: boolean;
  isTest: boolean;
  hasMember: boolean;
  personId: string | null;
}

/** With what it adds to each of three figures, which is null while that is not known. */
export interface CostLine extends CostEvent, Record<'cardCost' | 'stock' | 'owed', number | null> {
  day: string;
  month: string;
  partner: string;
  partnerId: string;
  note: string;
}

/** A part of a long list. */
export interface Slice {
  offset: number;
  limit: number;
}

const CASH_COLUMNS = `id, month, at, figure, kind, cents, prepaid_cents AS "prepaidCents", fee_cents AS "feeCents",
  source, method, stripe_id AS "stripeId", is_gift AS "isGift", is_test AS "isTest",
  membership_id IS NOT NULL AS "hasMember", person_id AS "personId"`;

/** The lines that the figures are made of. */
@Injectable()
export class BookLines {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Oldest first. */
  cash(month: string, figures: CashFigure[], { offset, limit }: Slice): Promise<CashLine[]> {
    // Naming the only figure changes no order, but lets the index give it.
    const order = figures.length === 1 ? 'figure, at, id' : 'at, id';
    return this.database.query(
      `SELECT ${CASH_COLUMNS} FROM (${CASH_LINES}) AS line WHERE month = $1 AND figure = ANY($2)
       ORDER BY ${order} OFFSET $3 LIMIT $4`,
      [month, figures, offset, limit],
    );
  }

  /** All money in and back, newest first. */
  payments({ offset, limit }: Slice): Promise<CashLine[]> {
    return this.database.query(
      `SELECT ${CASH_COLUMNS} FROM (${CASH_LINES}) AS line WHERE figure IN ('received', 'refunded')
       ORDER BY at DESC, id DESC OFFSET $1 LIMIT $2`,
      [offset, limit],
    );
  }

  /** There is a line for each batch and day, and so never many. Oldest first. */
  costs(first: string, last: string): Promise<CostLine[]> {
    return this.database.query(
      `SELECT to_char(day, 'YYYY-MM-DD') AS day, month, partner, partner_id AS "partnerId", kind, cards, note,
         value_cents AS "valueCents", cost_cents AS "cardCost", stock_cents AS stock, owed_cents AS owed
       FROM (${costLines(this.clock.today().date)}) AS line
       WHERE month BETWEEN $1 AND $2 AND (cost_cents, stock_cents, owed_cents) IS DISTINCT FROM (0, 0, 0)
       ORDER BY day, partner, batch_id, kind, payout_id`,
      [first, last],
    );
  }
}
