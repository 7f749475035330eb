import type { FaultRow, ImportView } from '../../../views/components/desk/imports/counts.js';
import type { Import } from '../../imports/import.entity.js';
import { canUndo, type ImportDraft, type Imports } from '../../imports/imports.service.js';
import { page, type Page } from '../../web/answers.js';
import { portlandTime } from '../../club/times.js';

const FIRST_FAULTS = 10;

export const importView = (record: Import): ImportView => ({
  id: record.id,
  name: record.name,
  state: record.state,
  total: record.total,
  rowsRead: record.rowsRead,
  refusal: record.refusal,
  counts: record.preview?.counts ?? record.counts,
  removed: record.removed,
  spared: record.spared,
  canUndo: canUndo(record),
  consent: record.consent,
  at: portlandTime(record.startedAt ?? record.createdAt),
});

export async function importPage(imports: Imports, record: Import): Promise<Page> {
  if (record.state === 'reading' || record.state === 'refused')
    return page('admin/imports/import-reading', importView(record));
  const first = await imports.faultsOf(record.id).limit(FIRST_FAULTS).getMany();
  const faults = first.map(({ line, reason }) => ({ line, reason }));
  if (record.preview) return previewPage(record as ImportDraft, faults);
  return page('admin/imports/import', { ...importView(record), faults });
}

function previewPage(draft: ImportDraft, faults: FaultRow[]): Page {
  const { table, firstRows, unknownPlans, awaitingConsent, carryingConsent, paying } = draft.preview;
  return page('admin/imports/import-preview', {
    ...importView(draft),
    faults,
    table,
    paying,
    firstRows: firstRows.map(
      ({
        line,
        name,
        email,
        zip,
        plan,
        standing,
        agreed,
        confirmedAt,
        joinedAt = confirmedAt,
        metadata,
      }) => ({
        id: String(line),
        name,
        email,
        zip: metadata ? '' : zip,
        plan,
        agreed,
        standing: metadata ? ('application' as const) : standing,
        joinedAt: joinedAt ? portlandTime(new Date(joinedAt)) : '',
      }),
    ),
    unknownPlans,
    awaitingConsent,
    carryingConsent,
  });
}
