import { cleanSource } from '../club/arrival.js';
import { Invalid } from '../club/errors.js';
import { importFields, verdicts, type ImportField, type Verdict } from '../club/import-fields.js';
import { defaultPlan, type AllPlans } from '../club/plans.js';
import { cleanLine, fieldLimits, truncate } from '../club/text.js';
import type { TableRow } from '../tables/table.js';
import { readEmail, readPlan, readZip } from './cells.js';
import type { ImportRecord } from '../subscribers/lists/import-record.js';
import { readApplication } from './old-applications.js';
import { faultInName, nameIn, RowCells, type FieldLayout, type RowFault } from './row-cells.js';

type Cells = RowCells<ImportField>;

/** How a list's rows are read, as it was proposed or answered. */
export interface ColumnLayout extends FieldLayout<ImportField> {
  /** The line of the headings, or 0 when there are none. The lines above it are titles. */
  headerLine: number;
  /** For each status or consent column, what its values mean, by `valueKey`. */
  verdicts: { at: number; meanings: Map<string, Verdict | undefined> }[];
  /** The same for each column about billing. */
  billing: { at: number; meanings: Map<string, 'paying' | 'free' | undefined> }[];
  /** What the operator said of the whole list. */
  everyone?: Verdict;
  /** Everyone below this line has unsubscribed. */
  leftBelow?: number;
  plans: AllPlans;
}

export interface ReadRow {
  listed: ImportRecord;
  /** What the line is ordered by: the row's place, or else its date. */
  rank: number;
  /** It names a plan that the club does not have, and so gets the default one. */
  unknownPlan: boolean;
  /** The list says that they pay already. */
  paying: boolean;
}

export const DATE_FIELDS: ImportField[] = ['joinedAt', 'confirmedAt', 'invitedAt', 'consentAt'];

const STRONGEST_FIRST = (Object.keys(verdicts) as Verdict[]).toReversed();
const IMPORT_SOURCE = 'import';
const LAST_RANK = Number.MAX_SAFE_INTEGER;

export function readRow(row: TableRow, layout: ColumnLayout): ReadRow | RowFault {
  if (layout.headerLine === 0 && isRunOfAddresses(row)) {
    return { reason: 'This line has several addresses. Give each a line of its own' };
  }
  const cells = new RowCells(row, layout, importFields);
  const email = cells.read('email', readEmail, 'an email address') ?? '';
  if (cells.fault) return cells.fault;
  const said = [...cells.meanings(layout.verdicts), layout.everyone ?? 'subscribed'];
  if (row.line > (layout.leftBelow ?? Infinity)) said.push('unsubscribed');
  if (said.includes(undefined)) return { reason: 'Its status has not been given a meaning' };
  const verdict = STRONGEST_FIRST.find((each) => said.includes(each)) ?? 'subscribed';
  const standing: ImportRecord['standing'] =
    verdict === 'subscribed' || verdict === 'no-news' ? 'confirmed' : verdict;
  const name = nameIn(cells);
  const billing = cells.meanings(layout.billing);
  const paying = billing.length > 0 && billing.every((meaning) => meaning === 'paying');
  // The rest of the row is not checked, so that no fault in it keeps the address off the do-not-mail list.
  if (standing === 'bounced' || standing === 'unsubscribed') {
    const listed = {
      email,
      name: truncate(name, fieldLimits.name),
      standing,
      zip: '',
      plan: '',
      agreed: false,
      source: '',
    };
    return { listed, rank: 0, unknownPlan: false, paying };
  }
  const fault = faultInName(cells, name);
  if (fault) return fault;
  const agreed = !said.includes('no-news') && standing !== 'unconfirmed';
  return withDetails(cells, layout.plans, { email, name, standing, agreed }, paying);
}

function withDetails(
  cells: Cells,
  plans: AllPlans,
  person: Pick<ImportRecord, 'email' | 'name' | 'standing' | 'agreed'>,
  paying: boolean,
): ReadRow | RowFault {
  const [joinedAt, confirmedAt, invitedAt, consentAt] = DATE_FIELDS.map((field) => cells.date(field));
  const wording = cells.has('news') ? cleanLine(cells.text('consentWording'), { keepBrackets: true }) : '';
  const isApplication = /^RESTAURANT:/.test(cells.text('plan'));
  const plan = readPlan(cells.text('plan'), plans);
  const listed: ImportRecord = {
    ...person,
    zip: isApplication ? '' : (cells.read('zip', readZip, 'a ZIP code') ?? ''),
    plan: plan ?? defaultPlan(plans.plans).id,
    source: cells.has('source') ? cleanSource(cells.text('source')) : IMPORT_SOURCE,
    joinedAt: joinedAt?.toISOString(),
    confirmedAt: confirmedAt?.toISOString(),
    invitedAt: invitedAt?.toISOString(),
    ...(wording && { consentWording: wording, consentAt: consentAt?.toISOString() }),
  };
  const rank = cells.has('place')
    ? cells.read('place', readPlace, 'a number')
    : (joinedAt ?? confirmedAt)?.getTime();
  const application = isApplication && applicationIn(cells, listed);
  return (
    cells.fault ?? {
      listed: application || listed,
      rank: rank ?? LAST_RANK,
      unknownPlan: !plan && !isApplication && cells.text('plan') !== '',
      paying,
    }
  );
}

/** A line of several addresses, as copied from a mail's To field. Taking the first alone would lose the others unnoticed. */
function isRunOfAddresses({ cells }: TableRow): boolean {
  const filled = new Set(cells.filter(Boolean));
  return filled.size > 1 && [...filled].every(readEmail);
}

function readPlace(cell: string): number | undefined {
  if (!cell) return LAST_RANK;
  const digits = cell.normalize('NFKC').replace(/[\s.,'](?=\d{3}(?!\d))|[.,]0+$/g, '');
  return /^\d{1,15}$/.test(digits) ? Number(digits) : undefined;
}

function applicationIn(cells: Cells, listed: ImportRecord): ImportRecord | undefined {
  try {
    return readApplication(listed, cells.text('plan'), cells.text('restaurant'));
  } catch (error) {
    if (!(error instanceof Invalid)) throw error;
    cells.fault ??= { reason: error.message };
    return undefined;
  }
}
