import { portlandDay } from '../../src/club/calendar.js';
import { addMonths } from '../../src/club/shipment-dates.js';
import { peakBytesDuring } from '../rig/machine.js';
import { atMost, type Finding, type Row } from '../rig/report.js';
import { median, ratio } from '../rig/rounds.js';
import { LARGE, openClubs, type Club } from '../rig/two-clubs.js';
import { peaks } from './scale-memory.js';
import { time } from './scale.js';

/** How much longer a page of the books may take with ten times the rows. */
const GROWTH = 2;

const lastMonth = addMonths(portlandDay(new Date()).month, -1);

const PAGES = {
  'The month’s page': `/admin/books?month=${lastMonth}`,
  'The rows behind Earned': `/admin/books/lines?month=${lastMonth}&figure=earned`,
  Payments: '/admin/payments',
};

/** Each member has paid by card and had a package in each of the last twelve months: 36 lines a member. */
const A_YEAR = `
  INSERT INTO payments (source, method, cents, membership_id, months, stripe_id)
  SELECT ago || ':' || id, 'card', 2500, id, 1, 'in_' || ago FROM generate_series(0, 11) AS ago, memberships;
  INSERT INTO cashbook_lines (payment_id, figure, kind, cents, at, month)
  SELECT id, figure, kind, line.cents, at, to_char(at AT TIME ZONE 'America/Los_Angeles', 'YYYY-MM')
  FROM (SELECT id, now() - split_part(source, ':', 1)::int * interval '1 month' AS at FROM payments) AS paid,
    (VALUES ('received', 'payment', 2500), ('fees', 'fee', 103), ('earned', 'package', 2500)) AS line (figure, kind, cents);
  INSERT INTO batch_terms (batch_id, cost_cents, payable) SELECT id, 600, 'sent' FROM code_batches`;

export const books: Row = async ({ quick }) => {
  const clubs = await openClubs();
  for (const { site } of Object.values(clubs)) {
    await site.sql(A_YEAR);
    await site.sql('VACUUM ANALYZE');
  }
  const findings: Finding[] = [];
  for (const [what, path] of Object.entries(PAGES)) {
    const { large, small } = await time(clubs, quick ? 3 : 7, ({ site, operator }) =>
      site.get(path, operator),
    );
    findings.push({
      measure: `${what}, 180,000 / 18,000 lines`,
      figures: `${median(large).toFixed(1)} / ${median(small).toFixed(1)} ms`,
      ...atMost(GROWTH, ratio(large, small)),
    });
  }
  return [...findings, await peaks('the accountant’s lines', clubs, quick ? 1 : 3, exportLines)];
};

/** The small club exports ten times, so both make as much garbage and only the file's length differs. */
const exportLines = ({ site, size, operator }: Club): Promise<number> =>
  peakBytesDuring(site.web, async () => {
    for (let people = 0; people < LARGE; people += size) await site.get('/admin/books/lines.csv', operator);
  });
