import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { importFields, noCounts } from '../../club/import-fields.js';
import { readTable, TableError, type TableRow } from '../../tables/read-table.js';
import { readEmail, withoutFormulaGuard } from './cells.js';
import type { ImportFault, Preview } from './import.entity.js';
import { ListWriter } from './list-writer.service.js';
import { outcomes } from './import-record.js';
import { readRow, type ReadRow } from './rows.js';
import { deleteStagedRows } from './staging.js';
import { nextRows, survey, type Choices, type Survey } from './survey.js';

const BATCH_ROWS = 2000;
const FIRST_ROWS = 5;

/** A preview that is being made, with the rest of its file. */
export interface PreviewRun {
  importId: string;
  choices: Choices | null;
  surveyed: Survey;
  rest: AsyncIterator<TableRow>;
  firstRows: Preview['firstRows'];
  seen: { rows: number; faulty: number; unknownPlans: number; address: boolean };
}

/** Reads a file into the rows that an import would write and those that it would leave out. */
@Injectable()
export class ImportPreviews {
  constructor(private readonly writer: ListWriter) {}

  /** Throws `TableError`. */
  async begin(importId: string, file: Buffer, choices: Choices | null): Promise<PreviewRun> {
    return {
      importId,
      choices,
      surveyed: await survey(file, choices ?? undefined),
      rest: readTable(file),
      firstRows: [],
      seen: { rows: 0, faulty: 0, unknownPlans: 0, address: false },
    };
  }

  /**
   * Says whether more is left. The first batch replaces what an earlier run found, and the last makes the
   * import a draft with its preview. Throws `TableError`.
   */
  async nextBatch(transaction: EntityManager, run: PreviewRun): Promise<boolean> {
    const { importId, surveyed, firstRows, seen } = run;
    if (seen.rows === 0) await deleteStagedRows(transaction, importId);
    const good: (ReadRow & { line: number })[] = [];
    const faults: Omit<ImportFault, 'importId'>[] = [];
    const rows = await nextRows(run.rest, BATCH_ROWS);
    for (const row of rows.filter(({ line }) => line > surveyed.layout.headerLine)) {
      const { line, cells } = row;
      seen.rows++;
      seen.address ||= cells.some((cell) => readEmail(withoutFormulaGuard(cell)));
      const read = readRow(row, surveyed.layout);
      if ('reason' in read) {
        seen.faulty++;
        faults.push({ line, reason: read.reason, cells });
      } else {
        if (firstRows.length < FIRST_ROWS) firstRows.push({ ...read.listed, line });
        if (read.unknownPlan) seen.unknownPlans++;
        good.push({ ...read, line });
      }
    }
    await this.storeRows(transaction, importId, good);
    await storeFaults(transaction, importId, faults);
    await transaction.query('UPDATE imports SET rows_read = $2, total = $3 WHERE id = $1', [
      importId,
      seen.rows,
      surveyed.total,
    ]);
    const more = rows.length === BATCH_ROWS;
    if (!more) await storePreview(transaction, run);
    return more;
  }

  /** One row is kept for an address: the one whose outcome is latest in `outcomes`, and then the earliest in turn. */
  private async storeRows(
    transaction: EntityManager,
    importId: string,
    rows: (ReadRow & { line: number })[],
  ): Promise<void> {
    if (rows.length === 0) return;
    const expected = await this.writer.outcomesOf(
      transaction,
      rows.map(({ listed }) => listed),
    );
    const records = rows.map(({ listed, turn, line }, at) => ({
      key: listed.fingerprint ?? listed.email,
      turn,
      line,
      outcome: outcomes.indexOf(expected[at] ?? 'added'),
      agreed: listed.agreed,
      listed,
    }));
    const replaces = '(-excluded.outcome, excluded.turn) < (-kept.outcome, kept.turn)';
    await transaction.query(
      `INSERT INTO import_rows AS kept (import_id, key, turn, line, outcome, agreed, listed)
       SELECT DISTINCT ON (key) $1::uuid, key, turn, line, outcome, bool_and(agreed) OVER (PARTITION BY key), listed
       FROM json_to_recordset($2) AS given (key text, turn bigint, line int, outcome smallint, agreed boolean, listed jsonb)
       ORDER BY key, outcome DESC, turn, line
       ON CONFLICT (import_id, key) DO UPDATE SET agreed = kept.agreed AND excluded.agreed,
         ${['turn', 'line', 'outcome', 'listed'].map((column) => `${column} = CASE WHEN ${replaces} THEN excluded.${column} ELSE kept.${column} END`).join(', ')}`,
      [importId, JSON.stringify(records)],
    );
  }
}

async function storePreview(
  transaction: EntityManager,
  { importId, choices, surveyed, firstRows, seen }: PreviewRun,
): Promise<void> {
  if (!seen.address) throw new TableError('This file has no email addresses.');
  const goodRows = seen.rows - seen.faulty;
  // Without statistics, each batch of a long import would sort all the rows that are left.
  if (goodRows > BATCH_ROWS) await transaction.query('ANALYZE import_rows (import_id, turn)');

  const counted = await count(transaction, importId, goodRows);
  const preview: Preview = {
    ...surveyed,
    ...counted,
    counts: { ...counted.counts, faulty: seen.faulty },
    firstRows,
    unknownPlans: seen.unknownPlans,
    chosenDateOrder: choices?.dateOrder ?? '',
  };
  const { headings, columns } = surveyed.layout;
  // A column with no heading is named after its field, so that the download of faulty rows can be imported again.
  const named = columns.map((field, at) =>
    field && !headings[at] ? importFields[field] : (headings[at] ?? ''),
  );
  await transaction.query(
    `UPDATE imports SET state = 'draft', choices = NULL, preview = $2, headings = $3 WHERE id = $1`,
    [importId, JSON.stringify(preview), JSON.stringify(named)],
  );
}

async function storeFaults(
  transaction: EntityManager,
  importId: string,
  faults: Omit<ImportFault, 'importId'>[],
): Promise<void> {
  if (faults.length === 0) return;
  await transaction.query(
    `INSERT INTO import_faults (import_id, line, reason, cells)
     SELECT $1, * FROM json_to_recordset($2) AS given (line int, reason text, cells jsonb)`,
    [importId, JSON.stringify(faults)],
  );
}

/** Someone who left the box unticked on an entry that they never confirmed has not agreed, whatever their row says. */
async function count(
  manager: EntityManager,
  importId: string,
  goodRows: number,
): Promise<Pick<Preview, 'counts' | 'awaitingConsent' | 'carryingConsent'>> {
  const groups = await manager.query<{ outcome: number; agreed: boolean; carried: boolean; count: number }[]>(
    `SELECT outcome, agreed AND asked.marketing_consent IS NOT FALSE AS agreed,
       listed ? 'consentWording' AS carried, count(*)::int
     FROM import_rows
       LEFT JOIN subscribers AS asked ON asked.kind = 'waitlist' AND asked.status = 'unconfirmed' AND asked.email = key
     WHERE import_rows.import_id = $1 GROUP BY 1, 2, 3`,
    [importId],
  );
  const found = { counts: { ...noCounts, repeated: goodRows }, awaitingConsent: 0, carryingConsent: 0 };
  for (const { outcome, agreed, carried, count } of groups) {
    const name = outcomes[outcome] ?? 'known';
    found.counts[name] += count;
    found.counts.repeated -= count;
    if (agreed && (name === 'added' || name === 'applications'))
      found[carried ? 'carryingConsent' : 'awaitingConsent'] += count;
  }
  return found;
}
