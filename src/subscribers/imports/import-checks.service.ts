import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { noCounts } from '../../club/import-fields.js';
import { readTable, TableError } from '../../tables/read-table.js';
import { readEmail, unguarded } from './cells.js';
import { ImportFault, ImportRow, type Preview } from './import.entity.js';
import { ListWriter } from './list-writer.service.js';
import { outcomes } from './listed.js';
import { readRow, type ReadRow } from './rows.js';
import { survey, type Choices } from './survey.js';

const BATCH_ROWS = 2000;
const FIRST_ROWS = 5;

/** Reads a file into the rows that an import would write and those that it would leave out. */
@Injectable()
export class ImportChecks {
  constructor(private readonly writer: ListWriter) {}

  /** Replaces what an earlier check of this import found. Throws `TableError`. */
  async check(
    transaction: EntityManager,
    importId: string,
    file: Buffer,
    choices?: Choices,
  ): Promise<Preview> {
    const surveyed = await survey(file, choices);
    const { layout } = surveyed;
    await transaction.delete(ImportRow, { importId });
    await transaction.delete(ImportFault, { importId });

    const good: (ReadRow & { line: number })[] = [];
    const faults: Omit<ImportFault, 'importId'>[] = [];
    const firstRows: Preview['firstRows'] = [];
    const seen = { good: 0, faulty: 0, unknownPlans: 0, address: false };
    const store = async (): Promise<void> => {
      await this.storeRows(transaction, importId, good.splice(0));
      await storeFaults(transaction, importId, faults.splice(0));
    };
    for await (const row of readTable(file)) {
      const { line, cells } = row;
      if (line <= layout.headerLine) continue;
      seen.address ||= cells.some((cell) => readEmail(unguarded(cell)));
      const read = readRow(row, layout);
      if ('reason' in read) {
        seen.faulty++;
        faults.push({ line, reason: read.reason, cells });
      } else {
        if (seen.good++ < FIRST_ROWS) firstRows.push({ ...read.listed, line });
        if (read.unknownPlan) seen.unknownPlans++;
        good.push({ ...read, line });
      }
      if (good.length + faults.length === BATCH_ROWS) await store();
    }
    await store();
    if (!seen.address) throw new TableError('This file has no email addresses.');
    // Without statistics, each batch of a long import would sort all the rows that are left.
    if (seen.good > BATCH_ROWS) await transaction.query('ANALYZE import_rows (import_id, turn)');

    const counted = await count(transaction, importId, seen.good);
    return {
      ...surveyed,
      ...counted,
      counts: { ...counted.counts, faulty: seen.faulty },
      firstRows,
      unknownPlans: seen.unknownPlans,
      chosenDateOrder: choices?.dateOrder ?? '',
    };
  }

  /** Of an address's rows the earliest is kept, with the worst that any of them says. */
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

async function count(
  manager: EntityManager,
  importId: string,
  goodRows: number,
): Promise<Pick<Preview, 'counts' | 'awaitingConsent' | 'carryingConsent'>> {
  const groups = await manager.query<{ outcome: number; agreed: boolean; carried: boolean; count: number }[]>(
    `SELECT outcome, agreed, listed ? 'consentWording' AS carried, count(*)::int
     FROM import_rows WHERE import_id = $1 GROUP BY 1, 2, 3`,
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
