import type { CardTerms } from './check-entry.js';
import { isHomePage, outlineOf, usualLength } from './code-shapes.js';
import { isCandidate, type Entry } from './entries.js';
import { doubtByNotes, doubtTakenBack, doubtUnderTitles } from './words-about-cards.js';

const UNLIKE = 'It is unlike the other lines.';

/**
 * Weighs each line against the others. What is surely no card becomes `text`, and what may be none gets a doubt.
 * A list of nothing but codes may mix any shapes. Among words, as in a mail, a code must look like its fellows.
 */
export function weighStrayLines(entries: Entry[], terms: CardTerms): void {
  const ofKind = (...kinds: Entry['kind'][]): Entry[] => entries.filter(({ kind }) => kinds.includes(kind));
  const codes = ofKind('code', 'parts');
  for (const link of ofKind('link')) if (isHomePage(link.link ?? '')) link.kind = 'text';
  const phones = ofKind('phone').filter((entry) => !isTableRow(entry));
  const hasOtherCards = codes.length + ofKind('link').length > 0;
  if (hasOtherCards) for (const phone of phones) phone.kind = 'text';
  weighWords(entries, codes);

  const hasProse = ofKind('text').some(({ row }) => row.cells.some((cell) => /\p{L}/u.test(cell)));
  const loose = entries.filter((entry) => isCandidate(entry) && !isTableRow(entry));
  const isMixed = new Set(loose.map(({ label, kind }) => `${!label} ${kind === 'link'}`)).size > 1;
  if (hasProse || isMixed) doubtLoners(loose);
  for (const entry of hasProse ? ofKind('phone') : []) entry.doubt ??= 'It looks like a phone number.';
  const [only] = codes;
  if (only && codes.length === 1 && isRange(only.code)) only.doubt ??= 'It may be a range of numbers.';
  for (const entry of entries) if (entry.row.hidden) entry.doubt ??= 'The sheet hides this row.';
  doubtShortNumbers(codes.filter(isCandidate));
  doubtUnderTitles(entries, terms);
  doubtByNotes(entries, terms);
  doubtTakenBack(entries);
  doubtContradictions(entries);
  doubtLostZeros(entries.filter(isCandidate));
}

/** A row that fills further columns is a card's, whatever its code looks like. */
const isTableRow = ({ row, pin, value, expiry }: Entry): boolean =>
  row.cells.filter(Boolean).length > 1 && !!(pin ?? value ?? expiry);

function isRange(code: string): boolean {
  const [, first, last] = /^#?(\d{3,9}) ?\p{Dash} ?#?(\d{3,9})$/u.exec(code) ?? [];
  return Number(last) > Number(first) && Number(last) - Number(first) < 500;
}

/** Random codes sometimes have no digit. "Maria" is one only among codes of its own length and case. */
function weighWords(entries: Entry[], codes: Entry[]): void {
  const words = entries.filter(({ kind }) => kind === 'word');
  const hasText = entries.some(({ kind }) => kind === 'text');
  const shapeOf = ({ code }: Entry): string => `${/\p{Ll}/u.test(code)} ${outlineOf(code)}`;
  const isName = ({ code }: Entry): boolean => /^\p{Lu}\p{Ll}+$/u.test(code);
  const doubt = 'It may be a word, and no code.';

  if (codes.length === 0 && !entries.some(({ kind }) => kind === 'link' || kind === 'masked')) {
    const isUniform = words.length > 2 && new Set(words.map(shapeOf)).size === 1 && !words.every(isName);
    const areCodes =
      !hasText && (isUniform || words.every(({ code }) => !/\p{Ll}/u.test(code) || code.includes('-')));
    for (const word of areCodes ? [] : words) if (!isTableRow(word)) word.doubt ??= doubt;
    return;
  }
  // Where the digits stand in different places, the codes are random.
  const patterns = new Map<string, Set<string>>();
  for (const entry of words.length > 0 ? codes : []) {
    const known = patterns.get(shapeOf(entry)) ?? new Set();
    patterns.set(shapeOf(entry), known.add(entry.code.replace(/\d/g, '9').replace(/\p{L}/gu, 'a')));
  }
  const [first = 0, last = 0] = [codes[0]?.row.line, codes.at(-1)?.row.line];
  for (const word of words) {
    const fits = (patterns.get(shapeOf(word))?.size ?? 0) > 1;
    const isAmongCodes = word.row.line > first && word.row.line < last;
    if (fits && (isAmongCodes || !(hasText || isName(word)))) continue;
    if (!fits && !isTableRow(word) && /\p{Ll}/u.test(word.code)) word.kind = 'text';
    else word.doubt ??= doubt;
  }
}

/** An order's number or a ZIP code, in a mail whose codes have another shape. */
function doubtLoners(entries: Entry[]): void {
  const shapeOf = ({ kind, code, link = '' }: Entry): string =>
    kind === 'link'
      ? link
          .replace(/^https?:\/\//i, '')
          .split('/', 1)
          .join('')
      : outlineOf(code);
  const counts = new Map<string, number>();
  for (const entry of entries) counts.set(shapeOf(entry), (counts.get(shapeOf(entry)) ?? 0) + 1);
  const allDiffer = counts.size === entries.length;
  entries.forEach((entry, at) => {
    const isWeak = entry.kind === 'link' || /^#?[1-9]\d{0,10}$|^\d{3}-\d{4}$|\p{L} /u.test(entry.code);
    const isInBlock =
      entries.length === 1 ||
      [entries[at - 1], entries[at + 1]].some(
        (other) => other && Math.abs(other.row.line - entry.row.line) <= 1,
      );
    if (counts.get(shapeOf(entry)) === 1 && !(allDiffer && isInBlock && !isWeak)) entry.doubt ??= UNLIKE;
    if (!isInBlock && !entry.label && entry === entries.at(-1) && /^([2-9]\d\d){2}\d{4}$/.test(entry.code))
      entry.doubt ??= 'It looks like a phone number.';
  });
}

/** A till's history has a line for each thing that happened to a card, and the first need not hold any more. */
function doubtContradictions(entries: Entry[]): void {
  const coded = entries.filter(({ kind }) => kind === 'code');
  const said = new Map<string, Set<string>>();
  for (const { code, pin, value, expiry, omission } of coded)
    said.set(code, (said.get(code) ?? new Set<string>()).add([pin, value, expiry, omission?.kind].join()));
  for (const entry of coded)
    if (said.get(entry.code)?.size !== 1)
      entry.doubt ??= 'Another line says something else of the same code.';
}

/** A count or a year under codes of one shape, or a PIN on the line under each card's number. */
function doubtShortNumbers(codes: Entry[]): void {
  const isShort = ({ code }: Entry): boolean => /^\d{1,5}$/.test(code);
  const others = codes.filter((entry) => !isShort(entry));
  const withPins = codes.flatMap((entry, at) => {
    const above = codes[at - 1];
    return above && /^\d{3,8}$/.test(entry.code) && above.code.length >= 12 ? [[above, entry]] : [];
  });
  if (withPins.length * 3 > codes.length) {
    for (const entry of withPins.flat())
      entry.doubt ??= 'A PIN may stand under each code. If so, put the two on one line.';
  }
  const areAlike = others.length > 1 && new Set(others.map(({ code }) => outlineOf(code))).size === 1;
  if (areAlike && codes.length - others.length <= 2) {
    for (const entry of codes.filter(isShort)) entry.doubt ??= UNLIKE;
  }
}

/** A spreadsheet turns the PIN 0042 into 42. Certificates that count from 997 to 1003 have lost nothing. */
function doubtLostZeros(entries: Entry[]): void {
  const usualPin = usualLength(entries.flatMap(({ pin }) => pin ?? []));
  const usualCode = usualLength(entries.map(({ code }) => code));
  const isShort = (text: string, usual: number): boolean => /^[1-9]\d*$/.test(text) && text.length < usual;
  for (const entry of entries) {
    const { row, column, code, pin = '' } = entry;
    if (isShort(pin, Math.max(usualPin, 3)) && (row.types || pin.length < 4))
      entry.doubt ??= 'Its PIN is short, so a spreadsheet may have dropped zeros from its start.';
    if (
      row.types?.[column] === 'number' &&
      usualCode >= 5 &&
      isShort(code, usualCode) &&
      !code.startsWith('99')
    )
      entry.doubt ??= 'Its code is short, so the spreadsheet may have dropped zeros from its start.';
  }
}
