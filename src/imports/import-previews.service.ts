import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { importFields, noCounts } from '../club/import-fields.js';
import type { TableAnswers } from '../club/table-preview.js';
import { DataKey } from '../database/data-key.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { ErasedAddresses } from '../people/erased-addresses.service.js';
import type { TableRow } from '../tables/table.js';
import { nextRows } from './batches.js';
import { ImportFaults, type FaultyRow } from './import-faults.service.js';
import type { Preview } from './import.entity.js';
import { UNCONFIRMED_ENTRIES } from '../subscribers/lists/imported-records.service.js';
import { ListWriter } from '../subscribers/lists/list-writer.service.js';
import { outcomes } from '../subscribers/lists/import-record.js';
import { namesMonths } from './members/member-columns.js';
import { readRow, type ReadRow } from './rows.js';
import { deleteStagedRows } from './staging.js';
import { survey, type ListFile, type Survey } from './survey.js';

const BATCH_ROWS = 2000;
const FIRST_ROWS = 5;

type GoodRow = ReadRow & { line: number };

/** A preview that is being made, with the rest of its file. */
export interface PreviewRun {
  importId: string;
  answers: TableAnswers;
  surveyed: Survey;
  rest: AsyncIterator<TableRow>;
  firstRows: Preview['firstRows'];
  seen: Record<'rows' | 'faulty' | 'erased' | 'unknownPlans' | 'paying', number>;
}

/** Reads a file into the rows that an import would write and those that it would leave out. */
@Injectable()
export class ImportPreviews {
  constructor(
    private readonly writer: ListWriter,
    private readonly faults: ImportFaults,
    private readonly erased: ErasedAddresses,
    private readonly dataKey: DataKey,
    private readonly offer: CurrentOffer,
  ) {}

  /** Throws `TableError`. */
  async begin(importId: string, file: ListFile, answers: TableAnswers): Promise<PreviewRun> {
    const surveyed = await survey(file, answers, this.offer.now);
    return {
      importId,
      answers,
      surveyed,
      rest: surveyed.rows(),
      firstRows: [],
      seen: { rows: 0, faulty: 0, erased: 0, unknownPlans: 0, paying: 0 },
    };
  }

  /**
   * Says whether more is left. The first batch replaces what an earlier run found, and the last makes the
   * import a draft with its preview. Rows are staged while a question is open too, so that an erasure finds them.
   */
  async nextBatch(transaction: EntityManager, run: PreviewRun): Promise<boolean> {
    const { importId, surveyed, seen } = run;
    if (seen.rows === 0) await deleteStagedRows(transaction, importId);
    const good: GoodRow[] = [];
    const faults: FaultyRow[] = [];
    const { rows, more } = await nextRows(run.rest, BATCH_ROWS);
    for (const row of rows) {
      const read = readRow(row, surveyed.layout);
      if ('reason' in read) faults.push({ line: row.line, reason: read.reason, cells: row.cells });
      else good.push({ ...read, line: row.line });
    }
    seen.rows += rows.length;
    await this.storeRows(transaction, run, good);
    const faulty = await this.faults.store(transaction, importId, faults);
    seen.faulty += faulty;
    seen.erased += faults.length - faulty;
    await transaction.query('UPDATE imports SET rows_read = $2, total = $3 WHERE id = $1', [
      importId,
      seen.rows,
      surveyed.total,
    ]);
    if (!more) await storePreview(transaction, run);
    return more;
  }

  /** One row is kept for an address: the one whose outcome is latest in `outcomes`, and then the first by rank. */
  private async storeRows(
    transaction: EntityManager,
    { importId, firstRows, seen }: PreviewRun,
    rows: GoodRow[],
  ): Promise<void> {
    if (rows.length === 0) return;
    const expected = await this.writer.outcomesOf(
      transaction,
      rows.map(({ listed }) => listed),
    );
    const kept = rows
      .map((row, at) => ({ ...row, outcome: expected[at] ?? 'added' }))
      .filter(({ outcome }) => outcome !== 'erased');
    seen.erased += rows.length - kept.length;
    seen.unknownPlans += kept.filter(({ unknownPlan }) => unknownPlan).length;
    seen.paying += kept.filter(({ paying }) => paying).length;
    for (const { listed, line } of kept.slice(0, FIRST_ROWS - firstRows.length))
      firstRows.push({ ...listed, line });

    const records = kept.map(({ listed, rank, line, outcome }) => ({
      key: listed.fingerprint ?? listed.email,
      rank,
      line,
      outcome: outcomes.indexOf(outcome),
      agreed: listed.agreed,
      listed,
      digest: this.dataKey.isOpen ? this.erased.digest(listed.email) : null,
    }));
    const replaces = '(-excluded.outcome, excluded.rank) < (-kept.outcome, kept.rank)';
    await transaction.query(
      `INSERT INTO import_rows AS kept (import_id, key, rank, line, outcome, agreed, listed, digest)
       SELECT DISTINCT ON (key) $1::uuid, key, rank, line, outcome, bool_and(agreed) OVER (PARTITION BY key), listed, digest
       FROM json_to_recordset($2) AS given (key text, rank bigint, line int, outcome smallint, agreed boolean, listed jsonb, digest text)
       ORDER BY key, outcome DESC, rank, line
       ON CONFLICT (import_id, key) DO UPDATE SET agreed = kept.agreed AND excluded.agreed,
         ${['rank', 'line', 'outcome', 'listed'].map((column) => `${column} = CASE WHEN ${replaces} THEN excluded.${column} ELSE kept.${column} END`).join(', ')}`,
      [importId, JSON.stringify(records)],
    );
  }
}

async function storePreview(
  transaction: EntityManager,
  { importId, surveyed, firstRows, seen }: PreviewRun,
): Promise<void> {
  const goodRows = seen.rows - seen.faulty - seen.erased;
  // Without statistics, each batch of a long import would sort all the rows that are left.
  if (goodRows > BATCH_ROWS) await transaction.query('ANALYZE import_rows (import_id, rank)');

  const counted = await count(transaction, importId, goodRows);
  const preview: Preview = {
    table: surveyed.table,
    ...counted,
    counts: { ...counted.counts, faulty: seen.faulty, erased: seen.erased },
    firstRows,
    unknownPlans: seen.unknownPlans,
    paying: seen.paying,
    hasMonths: surveyed.layout.headings.some(namesMonths),
  };
  const { headings, columns } = surveyed.layout;
  // A column with no heading is named after its field, so that the download of faulty rows can be imported again.
  const named = columns.map((field, at) =>
    field && !headings[at] ? importFields[field] : (headings[at] ?? ''),
  );
  await transaction.query(`UPDATE imports SET state = 'draft', preview = $2, headings = $3 WHERE id = $1`, [
    importId,
    JSON.stringify(preview),
    JSON.stringify(named),
  ]);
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
       LEFT JOIN (${UNCONFIRMED_ENTRIES}) AS asked ON asked.email = key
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
