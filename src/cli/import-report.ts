import { importCountLabels, importFields, type ImportCounts } from '../club/import-fields.js';
import { defaultPlanId, planById } from '../club/plans.js';
import { cleanLine } from '../club/text.js';
import type { ImportFault, Preview } from '../subscribers/imports/import.entity.js';

/** How the file is read, as the desk's preview shows it. */
export function previewLines(preview: Preview, consent: string): string[] {
  const { layout, sheet, firstRows, dateOrderMatters, unknownPlans, awaitingConsent } = preview;
  const columns = layout.columns.flatMap((field, at) =>
    field ? `  ${importFields[field]}: ${cleanLine(layout.headings[at] ?? '') || `column ${at + 1}`}` : [],
  );
  const rows = firstRows.map(({ email, name, zip, plan, standing, joinedAt, source }) =>
    [`  ${email}`, name, zip, plan, standing, joinedAt, source].filter(Boolean).join(' | '),
  );
  const notes = [
    dateOrderMatters && `Dates are read ${layout.dateOrder}.`,
    unknownPlans > 0 &&
      `Rows that name no plan of ours, and get ${planById(defaultPlanId).name}: ${unknownPlans}.`,
    awaitingConsent > 0 &&
      !consent &&
      `People who get no news, since --consent is not given: ${awaitingConsent}.`,
  ];
  return [
    sheet ? `Columns of the sheet “${cleanLine(sheet)}”` : 'Columns',
    ...columns,
    'First rows',
    ...rows,
    ...notes.filter((note) => typeof note === 'string'),
  ];
}

export const faultLines = (first: ImportFault[], faulty: number): string[] => [
  ...first.map(({ line, reason }) => `Line ${line}: ${reason}`),
  ...(faulty > first.length ? [`Faulty rows not shown: ${faulty - first.length}.`] : []),
];

export const countLines = (counts: ImportCounts): string[] =>
  (Object.entries(importCountLabels) as [keyof ImportCounts, string][]).map(
    ([name, label]) => `  ${label.padEnd(14)}${counts[name]}`,
  );
