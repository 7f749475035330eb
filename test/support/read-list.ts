import { isSettled, openQuestions, type TableAnswers } from '../../src/club/table-preview.js';
import { readRow, type ReadRow } from '../../src/imports/rows.js';
import { survey } from '../../src/imports/survey.js';
import { firstOffer } from '../../src/offer/first-offer.js';

export const csvOf = (rows: string[][], delimiter = ',', end = '\n') =>
  rows
    .map((cells) => cells.map((cell) => (/[",;\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)))
    .map((cells) => cells.join(delimiter))
    .join(end);

/** Reads a list of people as an import does, with no database. */
export async function readList(file: string | Buffer, answers: TableAnswers = {}, name = 'list.csv') {
  const { table, layout, rows } = await survey({ name, bytes: Buffer.from(file) }, answers, firstOffer);
  const [good, faults]: [ReadRow[], string[]] = [[], []];
  for await (const row of rows()) {
    const read = readRow(row, layout);
    if ('reason' in read) faults.push(read.reason);
    else good.push(read);
  }
  const questions = openQuestions(table).map((question) => question.name);
  return { settled: isSettled(table), questions, table, layout, good, faults };
}
