import { setImmediate } from 'node:timers/promises';
import type { TableAnswers, TablePreview } from '../../club/table-preview.js';
import { Questions } from '../../tables/questions.js';
import type { TableRow } from '../../tables/table.js';
import type { NewCode } from './codes.js';
import { checkEntry, NO_VALUE, type CardTerms } from './lists/check-entry.js';
import { entriesOf, type Entry, type Omission } from './lists/entries.js';
import { mayLackItsYear } from './lists/last-day.js';
import { askAboutDoubts, askAboutSpaces, entryText } from './lists/line-questions.js';
import { layoutOf, type ListLayout } from './lists/list-layout.js';
import { listRows } from './lists/list-rows.js';
import { AnswerMemory, type RememberedAnswers } from './lists/remembered-answers.js';
import { weighStrayLines } from './lists/stray-lines.js';

/** The questions that only a list of cards asks. */
export const CARD_QUESTIONS = ['dateOrder', 'spaces', 'otherLines'];

export interface CodeList {
  /** While a question is open, only those that do not hang on it. */
  codes: (NewCode & { line: number })[];
  leftOut: (Omission & { line: number; text: string })[];
  /** Whether some line is left out only because nothing says what its card is worth. */
  lacksValue: boolean;
  preview: TablePreview;
  /** Whether an earlier answer for this partner was used. */
  recalled: boolean;
  /** What to remember for the partner's next list. */
  remembered: RememberedAnswers;
}

/** Reads pasted text or a file. @throws TableError when it is no table at all. */
export async function readCodes(
  source: string | Uint8Array,
  terms: CardTerms,
  answers: TableAnswers = {},
  earlier: RememberedAnswers = {},
): Promise<CodeList> {
  const [questions, memory] = [new Questions(answers), new AnswerMemory(earlier)];
  const rows = await listRows(source, questions);
  const layout = rows?.length ? layoutOf(rows, { questions, memory, today: terms.today }) : undefined;
  const lines =
    rows && layout
      ? await readLines(rows, layout, terms, questions, memory)
      : { codes: [], leftOut: [], lacksValue: false };
  const { preview } = questions;
  return { ...lines, preview, recalled: memory.wasUsed, remembered: memory.after(preview) };
}

async function readLines(
  rows: TableRow[],
  layout: ListLayout,
  terms: CardTerms,
  questions: Questions,
  memory: AnswerMemory,
): Promise<Pick<CodeList, 'codes' | 'leftOut' | 'lacksValue'>> {
  const entries = askAboutSpaces(entriesOf(rows, layout), questions, memory);
  weighStrayLines(entries, terms);
  const reading = { dateOrder: layout.dateOrder, pinColumn: layout.columnsOf('pin')[0] };
  const checked: { entry: Entry; card: NewCode | Omission }[] = [];
  for (const entry of entries) {
    // Other requests are answered in between.
    if (checked.length % 1000 === 0) await setImmediate();
    checked.push({ entry, card: checkEntry(entry, reading, terms) });
  }

  const usable = checked.flatMap(({ entry, card }) => ('reason' in card && card !== NO_VALUE ? [] : entry));
  for (const entry of usable) {
    if (mayLackItsYear(entry.expiry ?? ''))
      entry.doubt ??= 'We read its expiry as a month and a year, but it may be a day.';
  }
  askAboutDoubts(
    usable.filter(({ doubt }) => doubt),
    questions,
  );

  const codes: CodeList['codes'] = [];
  const leftOut: CodeList['leftOut'] = [];
  for (const { entry, card } of checked) {
    const result = entry.omission ?? card;
    const { line } = entry.row;
    if ('reason' in result) leftOut.push({ ...result, line, text: entryText(entry) });
    else codes.push({ ...result, line });
  }
  return {
    codes,
    leftOut,
    lacksValue: checked.some(({ entry, card }) => card === NO_VALUE && !entry.omission),
  };
}
