import { randomUUID } from 'node:crypto';
import { expect } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { DataSource } from 'typeorm';
import type { Figure } from '../../src/club/books.js';
import { LongWork } from '../../src/jobs/long-work.service.js';
import { Openings } from '../../src/memberships/ledger/openings.service.js';
import { Memberships } from '../../src/memberships/memberships.service.js';
import { FEES_WORK } from '../../src/memberships/stripe/stripe-fees.service.js';
import type { PageProps } from '../../views/pages/index.js';
import type { Desk } from './members.js';
import { newEmail } from './samples.js';
import type { Site } from './site.js';

type Reader = Pick<Desk, 'get'>;

export async function csvAt(desk: Reader, path: string) {
  const { text } = await desk.get(path).expect(200);
  return parse<Record<string, string>>(text, { bom: true, columns: true });
}

/** A row of `/admin/books.csv` for each month, without its month. An amount is in dollars, or the word `unknown`. */
export async function booksCsv(desk: Reader, query = '') {
  const rows = await csvAt(desk, `/admin/books.csv${query}`);
  return Object.fromEntries(
    rows.map(({ Month = '', ...cells }) => [
      Month,
      Object.fromEntries(
        Object.entries(cells).map(([name, cell]) => [name, cell === 'unknown' ? cell : Number(cell)]),
      ),
    ]),
  );
}

export const booksPage = (desk: Desk, month = '') =>
  desk.props<PageProps<'admin/books/books'>>(`/admin/books?month=${month}`);

/** The rows that a figure leads to, from all their pages. */
export async function rowsBehind(desk: Desk, month: string, figure: Figure) {
  const rows = [];
  for (let page = 1, hasMore = true; hasMore; page += 1) {
    const path = `/admin/books/lines?month=${month}&figure=${figure}&page=${page}`;
    const { list } = await desk.props<PageProps<'admin/books/lines'>>(path);
    rows.push(...list.rows);
    hasMore = list.hasMore;
  }
  return rows;
}

export const paymentsAt = async (desk: Desk) =>
  (await desk.props<PageProps<'admin/memberships/payments'>>('/admin/payments')).list.rows;

/** Waits until Stripe has been asked for every fee that is due. */
export const feesFetched = (site: Site) => site.app.get(LongWork).finish(FEES_WORK);

/** Someone who has no month yet. They are invited, since a person with no record at all is pruned. */
export async function newPerson(site: Site, name = '') {
  const [id, email] = [randomUUID(), newEmail('books')];
  await site.sql(
    `WITH person AS (INSERT INTO people (id, email, name) VALUES ($1, $2, $3))
     INSERT INTO memberships (person_id, invited_at) VALUES ($1, now())`,
    [id, email, name],
  );
  return { id, email, path: `/admin/people/${id}` };
}

/** Gives, corrects or undoes an opening balance, as moving someone in does. */
export const setOpening = (site: Site, { id }: { id: string }, months: number, cents: number | null) =>
  site.app.get(DataSource).transaction(async (transaction) => {
    const { id: membershipId } = await site.app.get(Memberships).findOrAdd(transaction, id);
    await transaction.query(
      `UPDATE memberships SET since = '2020-01-20', first_month = '2020-01', welcomed = true WHERE id = $1 AND since IS NULL`,
      [membershipId],
    );
    await site.app.get(Openings).set(transaction, [{ membershipId, months, cents }]);
  });

/** The stored totals are the sums of the lines, and no payment has earned or refunded more than it had. */
export async function expectCashbookToAddUp(site: Pick<Site, 'sql'>) {
  expect(
    await site.sql(
      `SELECT month, figure FROM (
         SELECT month, figure, cents, unknown FROM cashbook_totals
         UNION ALL SELECT month, figure, -coalesce(cents, 0), -(cents IS NULL)::int FROM cashbook_lines
       ) AS both_sides GROUP BY 1, 2 HAVING sum(cents) <> 0 OR sum(unknown) <> 0`,
    ),
  ).toEqual([]);
  expect(
    await site.sql(
      `SELECT payment_id FROM cashbook_lines WHERE figure <> 'fees' GROUP BY 1
       HAVING sum(CASE WHEN figure IN ('refunded', 'earned') THEN -cents ELSE cents END) < 0`,
    ),
  ).toEqual([]);
}
