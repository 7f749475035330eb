import { importFields, verdicts, type Verdict } from '../club/import-fields.js';
import type { AllPlans } from '../club/plans.js';
import { LEAVE_OUT, type TableAnswers, type TablePreview } from '../club/table-preview.js';
import { Questions } from '../tables/questions.js';
import { sheetsOf, TableError, type TableRow } from '../tables/read-table.js';
import { MEGABYTE } from '../tables/table.js';
import { hasAddress } from './cells.js';
import type { ColumnContents } from './column-contents.js';
import { proposeColumns, REPEATABLE } from './columns.js';
import { DATE_FIELDS, type ColumnLayout } from './rows.js';
import { askAboutDates, firstRows, NO_ADDRESSES, surveyTable } from './table-survey.js';
import { proposeVerdict, saysPaying, VERDICT_FIELDS } from './verdicts.js';

export interface ListFile {
  name: string;
  bytes: Buffer;
}

/** What a first pass over a file finds out. */
export interface Survey {
  /** All that was proposed, answered or is still to be asked. */
  table: TablePreview;
  layout: ColumnLayout;
  /** Reads the rows under the headings again. */
  rows: () => AsyncGenerator<TableRow>;
  total: number;
}

/** What a request can preview in about a second. */
const SHORT_ROWS = 5000;
export const SHORT_BYTES = 2 * MEGABYTE;

/** Reads only the start of a file. Throws `TableError` for one that is plainly no list, or far too long. */
export async function isShortList(bytes: Buffer, answers: TableAnswers): Promise<boolean> {
  const sheets = await sheetsOf(bytes);
  const sheet = sheets.find((name) => name === answers.sheet);
  if (sheets.length > 1 && !sheet) return true;
  const { rows, more } = await firstRows(bytes, sheet, SHORT_ROWS + 1);
  if (sheets.length <= 1 && !rows.some(({ cells }) => cells.some(hasAddress)))
    throw new TableError(`This file ${NO_ADDRESSES}`);
  return !more && bytes.length <= SHORT_BYTES;
}

/** Reads a file through without storing anything, so that one past a limit is refused first. Throws `TableError`. */
export async function survey(
  { name, bytes }: ListFile,
  answers: TableAnswers,
  plans: AllPlans,
): Promise<Survey> {
  const questions = new Questions(answers);
  const { headerLine, columns, people, subtitle, titles, rows, total } = await surveyTable(bytes, questions);
  const layout = {
    headerLine,
    ...layoutOf(questions, columns, people, plans),
    leftBelow: subtitle && askAboutSubtitle(questions, subtitle),
  };
  const everyone = columns.length > 0 ? askAboutEveryone(questions, layout, [name, ...titles]) : undefined;
  return { table: questions.preview, layout: { ...layout, everyone }, rows, total };
}

function layoutOf(
  questions: Questions,
  contents: ColumnContents[],
  people: number,
  plans: AllPlans,
): Omit<ColumnLayout, 'headerLine'> {
  const decided = questions.columns(proposeColumns(contents, people, plans), importFields, REPEATABLE);
  if (contents.length > 0 && !decided.includes('email') && !decided.includes(undefined))
    questions.problem('One column must be “Email”.');
  const columns = decided.map((field) => (field === LEAVE_OUT ? undefined : field));
  const dated = contents.filter((_, at) => DATE_FIELDS.some((field) => columns[at] === field));
  const layout: Omit<ColumnLayout, 'headerLine'> = {
    plans,
    headings: contents.map(({ heading }) => heading),
    columns,
    dateOrder: askAboutDates(questions, dated),
    verdicts: [],
    billing: [],
  };
  for (const [at, column] of contents.entries()) {
    const field = columns[at];
    if (!field || !REPEATABLE.includes(field)) continue;
    const shown = { at, heading: column.heading, tally: column.tally(people) };
    if (VERDICT_FIELDS.includes(field)) {
      const about = { field, heading: column.heading, keys: [...shown.tally.values.keys()] };
      layout.verdicts.push({
        at,
        meanings: questions.values(shown, verdicts, (key) => proposeVerdict(about, key)),
      });
    } else {
      const options = { paying: 'Pays already', free: 'Does not pay now' };
      layout.billing.push({
        at,
        meanings: questions.values(shown, options, (key) => (saysPaying(key) ? 'paying' : 'free')),
      });
    }
  }
  return layout;
}

function askAboutSubtitle(questions: Questions, { line, cells }: TableRow): number | undefined {
  const answer = questions.ask({
    name: `line${line}`,
    label: `Line ${line}`,
    samples: cells.filter(Boolean),
    options: { unsubscribed: 'All below it get no mail', [LEAVE_OUT]: 'It says nothing of them' },
    doubt: 'It may speak of the people below it.',
  });
  return answer === LEAVE_OUT ? undefined : line;
}

/** A file of those who left can look like any other. Its name or its title is then the only sign. */
function askAboutEveryone(questions: Questions, layout: ColumnLayout, names: string[]): Verdict | undefined {
  const sign = names.find((name) =>
    /unsub|opt(ed)?.?outs?|suppress|bounce|cleaned|(block|black).?list|do.?not.?(e.?mail|mail|contact)|complain/i.test(
      name,
    ),
  );
  const rowsSaySo = layout.verdicts.some(({ meanings }) =>
    [...meanings.values()].some((meaning) => meaning === 'unsubscribed' || meaning === 'bounced'),
  );
  const answer = questions.ask<'listed' | 'unsubscribed' | 'bounced'>({
    name: 'everyone',
    label: 'Who is on this list',
    options: {
      listed: 'As each row says',
      unsubscribed: 'All have unsubscribed',
      bounced: 'All have bounced',
    },
    samples: sign ? [sign] : [],
    proposal: sign && !rowsSaySo ? undefined : 'listed',
    doubt: 'Its name suggests people who are to get no mail.',
  });
  return answer === 'listed' ? undefined : answer;
}
