import { defaultPlan, type OfferedPlans } from '../club/plans.js';
import type { Choice, TablePreview } from '../club/table-preview.js';
import type { ImportFault, Preview } from '../imports/import.entity.js';
import { doubtsOf } from '../tables/answers.js';

export const FAULTS_SHOWN = 20;

/** How the file is read, as the desk's preview shows it. */
export function previewLines(preview: Preview, consent: string, plans: OfferedPlans): string[] {
  const { table, firstRows, paying, hasMonths, unknownPlans, awaitingConsent } = preview;
  const rows = firstRows.map(({ email, name, zip, plan, standing, joinedAt, source }) =>
    [`  ${email}`, name, zip, plan, standing, joinedAt, source].filter(Boolean).join(' | '),
  );
  const notes = [
    paying > 0 && `People who pay already, and whom this does not make members: ${paying}.`,
    (paying > 0 || hasMonths) && 'To move members in with their paid months, add --members.',
    unknownPlans > 0 &&
      `Rows that name no plan of ours, and get ${defaultPlan(plans).name}: ${unknownPlans}.`,
    awaitingConsent > 0 &&
      !consent &&
      `People who get no news, since --consent is not given: ${awaitingConsent}.`,
  ];
  return [
    'How the list is read',
    ...table.choices.map(choiceLine),
    'First rows',
    ...rows,
    ...notes.filter((note) => typeof note === 'string'),
  ];
}

export function choiceLine({ name, label, options, proposal, answer = proposal }: Choice): string {
  return `  ${label} (${name}): ${options.find(({ value }) => value === answer)?.words ?? ''}`;
}

export const doubtLines = (table: TablePreview): string[] => [
  'Nothing was imported, since the list leaves doubts. Answer each with --answer "NAME=MEANING".',
  ...Object.values(doubtsOf(table)).map((doubt) => `  ${doubt}`),
];

export const faultLines = (first: ImportFault[], faulty: number): string[] => [
  ...first.map(({ line, reason }) => `Line ${line}: ${reason}`),
  ...(faulty > first.length ? [`Faulty rows not shown: ${faulty - first.length}.`] : []),
];

export const countLines = <Name extends string>(
  counts: Record<Name, number>,
  labels: Record<Name, string>,
): string[] => (Object.keys(labels) as Name[]).map((name) => `  ${labels[name].padEnd(13)} ${counts[name]}`);
