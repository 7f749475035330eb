import type { FaultRow, ImportView } from '../../../views/components/desk/imports/counts.js';
import { noCounts, type ImportCounts } from '../../club/import-fields.js';
import type { MemberCounts } from '../../club/member-imports.js';
import type { Import } from '../../imports/import.entity.js';
import { canUndo, type ImportDraft, type Imports } from '../../imports/imports.service.js';
import { page, type Page } from '../../web/answers.js';
import { portlandTime } from '../../club/times.js';

const FIRST_FAULTS = 10;

/** A move's counts, as the list of all imports shows them. */
const asPeople = ({
  added,
  former,
  changed,
  same,
  kept,
  repeated,
  erased,
  faulty,
}: MemberCounts): ImportCounts => ({
  ...noCounts,
  ...{ added: added + former, known: changed + same + kept, repeated, erased, faulty },
});

export const importView = (record: Import): ImportView => ({
  id: record.id,
  name: record.name,
  state: record.state,
  total: record.total,
  rowsRead: record.rowsRead,
  refusal: record.refusal,
  counts: record.members ? asPeople(record.members.counts) : (record.preview?.counts ?? record.counts),
  removed: record.removed,
  spared: record.spared,
  canUndo: !record.members && canUndo(record),
  ofMembers: record.members !== null,
  consent: record.consent,
  at: portlandTime(record.startedAt ?? record.createdAt),
});

export async function firstFaults(imports: Imports, id: string): Promise<FaultRow[]> {
  const first = await imports.faultsOf(id).limit(FIRST_FAULTS).getMany();
  return first.map(({ line, reason }) => ({ line, reason }));
}

export async function importPage(imports: Imports, record: Import): Promise<Page> {
  if (record.state === 'reading' || record.state === 'refused')
    return page('admin/imports/import-reading', importView(record));
  const faults = await firstFaults(imports, record.id);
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
    hasMonths: draft.preview.hasMonths ?? false,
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
