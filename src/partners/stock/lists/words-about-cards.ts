import { centsIn } from '../../../club/money.js';
import type { CardTerms } from './check-entry.js';
import { isCandidate, type Entry } from './entries.js';
import { labeledPartsOf } from './labeled-parts.js';

const SPENT_TITLE =
  /(?<!\b(be|not|never|been|once|when|until) )\b(used|redeemed|void(ed)?|cancell?ed|expired)\b|\b(do not|don.t) (use|send)\b/i;

/** A line of words can speak for the codes under it: "Already used:", or "$50 cards". */
export function doubtUnderTitles(entries: Entry[], { valueCents }: CardTerms): void {
  let doubt: string | undefined;
  let titleCents: number | undefined;
  for (const entry of entries) {
    if (entry.kind === 'text' && entry.row.cells.some((cell) => /[\p{L}$]/u.test(cell))) {
      const title = entry.row.cells.join(' ').slice(-200);
      // A line with a code of its own speaks of that code.
      if (/^\S*\d{3}/.test(entry.code) && !entry.value) continue;
      doubt = SPENT_TITLE.test(title)
        ? 'The words above it speak of cards that are no longer good.'
        : undefined;
      titleCents = /total|paid|invoice/i.test(title) ? undefined : centsIn(labeledPartsOf(title).value ?? '');
    } else if (isCandidate(entry)) {
      entry.doubt ??= doubt;
      if (titleCents && valueCents && titleCents !== valueCents && !entry.value)
        entry.doubt ??= 'The words above it name another value than the one that you gave.';
    }
  }
}

/** A note such as "These expire on 6/30/2028" holds what members need, and the cards would go without it. */
export function doubtByNotes(entries: Entry[], { expiresOn }: CardTerms): void {
  const noteOn = (subject: RegExp): number | undefined =>
    entries.find(({ kind, row }) => kind === 'text' && subject.test(row.cells.join(' ')))?.row.line;
  const expiry = expiresOn
    ? undefined
    : noteOn(/\b(expir|(valid|good) (until|till|through|thru)|use by)[^.!]{0,40}\d/i);
  const pin = noteOn(/\bpins?\b[^.!]{0,40}\d{3}/i);
  const cards = entries.filter(isCandidate);
  if (expiry && !cards.some((card) => card.expiry)) {
    for (const card of cards)
      card.doubt ??= `Line ${expiry} may say when it expires. If so, fill in “Last day”.`;
  }
  if (pin && !cards.some((card) => card.pin)) {
    for (const card of cards)
      card.doubt ??= `Line ${pin} may give its PIN. If so, put that beside each code.`;
  }
}

/** Words under the cards can take some back, and a reply quotes the cards of an earlier mail. */
export function doubtTakenBack(entries: Entry[]): void {
  const above = new Map<string, Entry>();
  let [isQuoted, vagueLine] = [false, 0];
  for (const entry of entries) {
    const { line, cells } = entry.row;
    if (isCandidate(entry)) {
      if (isQuoted) entry.doubt ??= 'It stands in an earlier mail, which this one quotes.';
      above.set(entry.code || (entry.link ?? ''), entry);
    } else if (entry.kind === 'text' && above.size > 0) {
      const note = cells.join(' ').slice(0, 300);
      isQuoted ||= /\bwrote:$|^\W*original message\W*$|^from: /i.test(note);
      if (!SPENT_TITLE.test(note) && !/\b(skip|ignore|disregard)\b/i.test(note)) continue;
      const named = note.split(/[\s,.;:()]+/).flatMap((word) => above.get(word) ?? []);
      for (const card of named) card.doubt ??= `Line ${line} may say that it is no longer good.`;
      if (
        /\b(first|second|third|last|top|bottom|of (these|those|them))\b(?! (month|week|year|time))/i.test(
          note,
        )
      )
        vagueLine = line;
    }
  }
  for (const card of above.values())
    if (card.row.line < vagueLine) card.doubt ??= `Line ${vagueLine} may say that it is no longer good.`;
}
