import { cleanSource } from '../../club/arrival.js';
import { importFields, type ImportField } from '../../club/import-fields.js';
import { defaultPlanId } from '../../club/plans.js';
import { characterCount, cleanLine, fieldLimits, truncate } from '../../club/text.js';
import { readDate } from '../../tables/dates.js';
import type { TableRow } from '../../tables/table.js';
import { InvalidForm } from '../../web/forms/form.pipe.js';
import {
  readEmail,
  readPlan,
  readStanding,
  readYesOrNo,
  readZip,
  withoutFormulaGuard,
  type RowStanding,
} from './cells.js';
import type { Layout } from './layout.js';
import type { ImportRecord } from './import-record.js';
import { readApplication } from './old-applications.js';

/** Why a row is left out. It is returned and not thrown, since a list can have 500,000 of them. */
export interface Fault {
  reason: string;
}

export interface ReadRow {
  listed: ImportRecord;
  /** What the line is ordered by: the row's place, or else its date. */
  turn: number;
  /** It names a plan that the club does not have, and so gets the default one. */
  unknownPlan: boolean;
}

export const DATE_FIELDS: ImportField[] = ['joinedAt', 'confirmedAt', 'invitedAt', 'consentAt'];

const IMPORT_SOURCE = 'import';
const LAST_TURN = Number.MAX_SAFE_INTEGER;

/** One row's cells by field, with the first fault that was met in reading them. */
class Cells {
  fault?: Fault;

  constructor(
    private readonly row: TableRow,
    private readonly layout: Layout,
  ) {}

  has(field: ImportField): boolean {
    return this.layout.columns.includes(field);
  }

  /** A database's export writes NULL for an empty cell. */
  text(field: ImportField): string {
    const cell = this.row.cells[this.layout.columns.indexOf(field)] ?? '';
    return cell === 'NULL' || cell === 'null' || cell === '\\N' ? '' : withoutFormulaGuard(cell);
  }

  read<Value>(
    field: ImportField,
    reader: (cell: string) => Value | undefined,
    kind: string,
  ): Value | undefined {
    const cell = this.text(field);
    const value = reader(cell);
    if (value === undefined) {
      const shown = cleanLine(truncate(cell, 60), { keepBrackets: true });
      const label = importFields[field].replace(/ \(.*/, '');
      this.fault ??= { reason: cell ? `${label}: “${shown}” is not ${kind}` : `${label} is missing` };
    }
    return value;
  }

  date(field: ImportField): Date | undefined {
    if (!this.text(field)) return undefined;
    return this.read(field, (cell) => readDate(cell, this.layout.dateOrder) ?? undefined, 'a date');
  }

  yes(field: ImportField): boolean {
    return !this.has(field) || this.read(field, readYesOrNo, 'yes or no') === true;
  }

  /** Anything but a no, such as the date on which it happened. */
  marked(field: ImportField): boolean {
    return readYesOrNo(this.text(field)) !== false;
  }
}

export function readRow(row: TableRow, layout: Layout): ReadRow | Fault {
  if (layout.headerLine === 0 && isRunOfAddresses(row)) {
    return { reason: 'This line has several addresses. Give each a line of its own' };
  }
  const cells = new Cells(row, layout);
  const email = cells.read('email', readEmail, 'an email address') ?? '';
  const standing = standingOf(cells);
  const name = cleanLine(cells.text('name') || `${cells.text('firstName')} ${cells.text('lastName')}`);
  if (cells.fault) return cells.fault;
  // The rest of the row is not checked, so that no fault in it keeps the address off the do-not-mail list.
  if (standing === 'bounced' || standing === 'unsubscribed') {
    return {
      listed: { email, name, standing, zip: '', plan: '', agreed: false, source: '' },
      turn: 0,
      unknownPlan: false,
    };
  }
  const marker = mailchimpMarker(layout);
  if (marker)
    return { reason: `${marker} is empty, though Mailchimp gives that column only to people who have left` };
  if (characterCount(name) > fieldLimits.name)
    return { reason: `Name is over ${fieldLimits.name} characters` };
  if (/\n.*@/s.test(cells.text('name') + cells.text('firstName') + cells.text('lastName'))) {
    return { reason: 'Name runs on into other rows. Look for a stray quotation mark' };
  }
  return withDetails(cells, { email, name, standing });
}

function withDetails(
  cells: Cells,
  person: Pick<ImportRecord, 'email' | 'name' | 'standing'>,
): ReadRow | Fault {
  const [joinedAt, confirmedAt, invitedAt, consentAt] = DATE_FIELDS.map((field) => cells.date(field));
  const wording = cells.has('news') ? cleanLine(cells.text('consentWording'), { keepBrackets: true }) : '';
  const isApplication = /^RESTAURANT:/.test(cells.text('plan'));
  const plan = readPlan(cells.text('plan'));
  const listed: ImportRecord = {
    ...person,
    zip: isApplication ? '' : (cells.read('zip', readZip, 'a ZIP code') ?? ''),
    plan: plan ?? defaultPlanId,
    agreed: cells.yes('news') && person.standing !== 'unconfirmed',
    source: cells.has('source') ? cleanSource(cells.text('source')) : IMPORT_SOURCE,
    joinedAt: joinedAt?.toISOString(),
    confirmedAt: confirmedAt?.toISOString(),
    invitedAt: invitedAt?.toISOString(),
    ...(wording && { consentWording: wording, consentAt: consentAt?.toISOString() }),
  };
  const turn = cells.has('place')
    ? cells.read('place', readPlace, 'a number')
    : (joinedAt ?? confirmedAt)?.getTime();
  const application = isApplication && applicationIn(cells, listed);
  return (
    cells.fault ?? {
      listed: application || listed,
      turn: turn ?? LAST_TURN,
      unknownPlan: !plan && !isApplication && cells.text('plan') !== '',
    }
  );
}

/** A line of several addresses, as copied from a mail's To field. Taking the first alone would lose the others unnoticed. */
function isRunOfAddresses({ cells }: TableRow): boolean {
  const filled = new Set(cells.filter(Boolean));
  return filled.size > 1 && [...filled].every(readEmail);
}

/** The column that tells Mailchimp's unsubscribed or cleaned file. One with both was joined from all three. */
function mailchimpMarker({ headings, columns }: Layout): string | undefined {
  const markers = headings.filter((heading, at) => columns[at] && /^(UNSUB|CLEAN)_TIME$/.test(heading));
  return markers.length === 1 ? markers[0] : undefined;
}

function standingOf(cells: Cells): RowStanding {
  if (cells.marked('bounced')) return 'bounced';
  const status = cells.read('status', readStanding, 'a status that the club knows') ?? 'confirmed';
  if (status === 'bounced') return status;
  return cells.marked('unsubscribed') || !cells.yes('subscribed') ? 'unsubscribed' : status;
}

function readPlace(cell: string): number | undefined {
  if (!cell) return LAST_TURN;
  const digits = cell.normalize('NFKC').replace(/[\s.,'](?=\d{3}(?!\d))|[.,]0+$/g, '');
  return /^\d{1,15}$/.test(digits) ? Number(digits) : undefined;
}

function applicationIn(cells: Cells, listed: ImportRecord): ImportRecord | undefined {
  try {
    return readApplication(listed, cells.text('plan'), cells.text('restaurant'));
  } catch (error) {
    if (!(error instanceof InvalidForm)) throw error;
    cells.fault ??= { reason: error.message };
    return undefined;
  }
}
