import {
  openQuestions,
  SHOWN_FIELD,
  tableShownBy,
  type TableAnswers,
  type TablePreview,
} from '../club/table-preview.js';
import { cleanLine, truncate } from '../club/text.js';

const LONGEST = 200;

/** Values that differ only in case or spacing are one value. */
export const valueKey = (cell: string): string =>
  cleanLine(truncate(cell, LONGEST)).normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();

/**
 * The answers among the fields of a preview's form or of a script's post. `ownNames` are the further questions
 * that this kind of list asks. An empty field is no answer: it leaves the proposal, or the question, as it is.
 */
export function answersIn(fields: unknown, ownNames: readonly string[] = []): TableAnswers {
  const posted = (fields ?? {}) as Record<string, unknown>;
  const answers: TableAnswers = {};
  for (const [name, given] of Object.entries(posted)) {
    const [, column, value] = /^(column\d{1,4})(?::(.*))?$/s.exec(name) ?? [];
    if (!column && !/^(sheet|headings|line\d{1,7})$/.test(name) && !ownNames.includes(name)) continue;
    // Something nested is no choice that was offered, and is not walked: a client chose its depth.
    const flat = given && typeof given === 'object' ? [] : (given ?? undefined);
    const text = typeof flat === 'string' ? flat : JSON.stringify(flat);
    const key = value === undefined ? name : `${column}:${valueKey(value)}`;
    if (text) answers[key] = truncate(text, LONGEST).toWellFormed().replaceAll('\0', '');
  }
  const shown = posted[SHOWN_FIELD];
  if (typeof shown !== 'string' || shown === tableShownBy(answers)) return answers;

  // The operator chose another sheet or other headings, so the form's columns are not this table's.
  const { sheet, headings } = answers;
  const isSameSheet = shown.slice(shown.indexOf(' ') + 1) === (sheet ?? '');
  return { ...(sheet && { sheet }), ...(headings && isSameSheet && { headings }) };
}

/** The same from a command's `--answer name=meaning` flags. Undefined when one of them is no answer. */
export function answersInFlags(flags: string[], ownNames: readonly string[] = []): TableAnswers | undefined {
  const each = flags.map((flag) => {
    const [, name = '', meaning] = /^(column\d+:.*|[^=]+)=(.+)$/s.exec(flag) ?? [];
    return Object.entries(answersIn({ [name]: meaning }, ownNames))[0];
  });
  return each.every((entry) => entry !== undefined) ? Object.fromEntries(each) : undefined;
}

/** For a route or a command with no preview: each open question in words, by the name that answers it. */
export function doubtsOf(preview: TablePreview): Record<string, string> {
  const doubts = openQuestions(preview).map(({ name, label, doubt, options }): [string, string] => [
    name,
    `${label}: ${doubt} Answer “${name}” with one of: ${options.map(({ value }) => value).join(', ')}.`,
  ]);
  const problems = preview.problems.join(' ');
  return { ...Object.fromEntries(doubts), ...(problems && { columns: problems }) };
}
