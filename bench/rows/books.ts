import { shipmentMonth } from '../rig/history.js';
import { peakBytesDuring } from '../rig/machine.js';
import { atMost, type Finding, type Row } from '../rig/report.js';
import { median, ratio } from '../rig/rounds.js';
import { LARGE, openClubs, type Club } from '../rig/two-clubs.js';
import { peaks } from './scale-memory.js';
import { time } from './scale.js';

/** How much longer a page of the books may take with ten times the rows. */
const GROWTH = 2;

const lastMonth = shipmentMonth(1);

const PAGES = {
  'The month’s page': `/admin/books?month=${lastMonth}`,
  'The rows behind Earned': `/admin/books/lines?month=${lastMonth}&figure=earned`,
  Payments: '/admin/payments',
};

export const books: Row = async ({ quick }) => {
  const clubs = await openClubs(12);
  const findings: Finding[] = [];
  for (const [what, path] of Object.entries(PAGES)) {
    const { large, small } = await time(clubs, quick ? 3 : 7, ({ site, operator }) =>
      site.get(path, operator),
    );
    findings.push({
      measure: `${what}, a year of 5,000 / 500 members`,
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
