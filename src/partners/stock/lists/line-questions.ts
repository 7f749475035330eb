import { counted } from '../../../club/counted.js';
import { LEAVE_OUT } from '../../../club/table-preview.js';
import { truncate } from '../../../club/text.js';
import type { Questions } from '../../../tables/questions.js';
import { kindOf, LONGEST_CODE, outlineOf } from './code-shapes.js';
import { isCandidate, refuseTooMany, type Entry } from './entries.js';
import type { AnswerMemory } from './remembered-answers.js';

/** When more lines than this raise the same doubt, one question asks about them all. */
const ASKED_ONE_BY_ONE = 10;

/** Whether a question is about some lines only, so that the rest of the list does not hang on it. */
export const isAboutLines = (name: string): boolean => /^(line\d+|otherLines|spaces)$/.test(name);

/** Enough of an entry's line to know it by, with the code first. */
export function entryText({ row: { cells }, column }: Entry): string {
  const others = cells.filter((_, at) => at !== column);
  return truncate([cells[column], ...others].filter(Boolean).slice(0, 6).join(', '), 120);
}

const spacings = {
  cards: 'Each part is a card',
  pin: 'A code, and then its PIN',
  code: 'All one code',
  [LEAVE_OUT]: 'Leave these lines out',
};

/** Asks what the spaces in a line such as `AAA-1001 AAA-1002` mean, and gives the entries that follow from it. */
export function askAboutSpaces(entries: Entry[], questions: Questions, memory: AnswerMemory): Entry[] {
  const isSpaced = (entry: Entry): boolean => entry.kind === 'parts' && isCandidate(entry);
  const spaced = entries.filter(isSpaced);
  if (!spaced[0]) return entries;
  const earlier = memory.recall('spaces', `spaces in ${outlineOf(spaced[0].code.slice(0, 60))}`);
  const spacing = questions.ask({
    name: 'spaces',
    label: `${counted(spaced.length, 'line')} in several parts`,
    samples: spaced.slice(0, 3).map(({ code }) => code),
    options: spacings,
    proposal: earlier as keyof typeof spacings | undefined,
    doubt: 'What are the parts?',
  });
  if (spacing === 'cards') refuseTooMany(spaced.reduce((sum, { code }) => sum + code.split(' ').length, 0));
  return entries.flatMap((entry): Entry[] => {
    if (!isSpaced(entry)) return [entry];
    const parts = entry.code
      .split(entry.code.includes(' ') ? ' ' : /[/:]/)
      .filter((part) => /[\p{L}\p{N}]/u.test(part));
    const [pin, code] = [parts.at(-1) ?? '', parts.slice(0, -1).join(' ')];
    if (spacing === 'cards' && !entry.pin && !entry.link)
      return parts.map((part) => ({ ...entry, code: part, kind: kindOf(part) }));
    if (spacing === 'pin' && !entry.pin && kindOf(code) === 'code')
      return [{ ...entry, code, pin, kind: 'code' }];
    if (spacing === 'code' && entry.code.length <= LONGEST_CODE) return [{ ...entry, kind: 'code' }];
    const reason = 'It may be several cards, or a code and its PIN (“spaces”: cards, pin or code).';
    return [{ ...entry, omission: { kind: 'doubtful', reason } }];
  });
}

/** Asks whether each doubtful line is a card, and leaves it out unless it is. */
export function askAboutDoubts(doubtful: Entry[], questions: Questions): void {
  const counts = new Map<string | undefined, number>();
  for (const { doubt } of doubtful) counts.set(doubt, (counts.get(doubt) ?? 0) + 1);
  const rare = doubtful.filter(({ doubt }) => (counts.get(doubt) ?? 0) <= ASKED_ONE_BY_ONE);
  const lines = new Set(rare.map(({ row }) => row.line));
  const rest = doubtful.filter(({ row }) => !lines.has(row.line));

  const ask = (name: string, label: string, entries: Entry[]): void => {
    const answer = questions.ask({
      name,
      label,
      samples: [...new Set(entries.slice(0, 3).map(entryText))],
      options: { card: 'Take it as a good card', [LEAVE_OUT]: 'Leave it out' },
      doubt: [...new Set(entries.map(({ doubt }) => doubt))].join(' '),
    });
    if (answer === 'card') return;
    for (const entry of entries) entry.omission = { kind: 'doubtful', reason: entry.doubt ?? '' };
  };
  for (const line of lines) {
    const entries = doubtful.filter(({ row }) => row.line === line);
    ask(`line${line}`, `Line ${line}`, entries);
  }
  if (rest.length > 0) ask('otherLines', `Each of ${counted(rest.length, 'doubtful line')}`, rest);
}
