import { isLink, kindOf } from './code-shapes.js';

export const EXTRAS = ['link', 'pin', 'expiry', 'value'] as const;

export type Extra = (typeof EXTRAS)[number];

/** A cell such as `Card 1: 6035710000002001 (PIN 4821) - $25`, taken apart. `code` is whatever has no label. */
export type LabeledParts = Partial<Record<Extra, string>> & { code: string; label?: string };

const PATTERNS: Record<Extra, RegExp> = {
  link: /(?:\b(?:link|url): ?)?<?((?:https?:\/\/|www\.)[^\s<>]*[^\s<>.,;)])>?/i,
  pin: /(?<![\w-])(?:pin|cvv|cvc)(?: code| number| is)?[ :#=]{0,3}((?=[a-z]{0,19}\d)[a-z\d]{3,20}|[*x]{3,8})(?![\w-])/i,
  expiry:
    /\b(?:exp(?:ires|iry|iration)?\.?(?: date| on)?|(?:valid|good) (?:until|till|through|thru)|use by):? (\d[\d/.-]{2,8}\d|[a-z]{3,9}\.? (?:\d\d?,? )?\d{4})/i,
  value: /(?:\b(?:value|amount|balance|worth):? ?)?(\$ ?\d(?:[\d,.]{0,8}\d)?)/i,
};

/** A line's number. Four digits may be a certificate's own, so they count only before a longer code. */
const COUNT = String.raw`(?:\d{1,3}|\d{4}(?=\W{1,3}(?:(?=\S*\d)[\w-]{7}|\d{4} \d{4})))`;
const NUMBERING = new RegExp(String.raw`^${COUNT}[.):] (?=\S)`);
const LABEL = new RegExp(
  String.raw`^(?:e-?)?(?:gift ?)?(?:card|code|certificate|cert|voucher|serial|number)(?: (?:code|number|no\.?))?(?: ?#?${COUNT}(?::| \p{Dash})| ?#?:| #|(?= ))\s?`,
  'iu',
);
const PUNCTUATION = /^[\p{Dash}|/(),;:.]*$/u;

export function labeledPartsOf(cell: string): LabeledParts {
  if (isLink(cell)) return { code: '', link: cell };
  if (!/[ :$<]/.test(cell)) return { code: cell.replace(/[.,;]$/, '') };
  const parts: LabeledParts = { code: '' };
  let rest = cell.replace(NUMBERING, '');
  for (const extra of EXTRAS) {
    rest = rest.replace(PATTERNS[extra], (_, found: string) => {
      parts[extra] = found;
      return ' ';
    });
  }
  const words = rest.split(' ');
  const isContent = (word: string): boolean => !PUNCTUATION.test(word);
  rest = words.slice(words.findIndex(isContent), words.findLastIndex(isContent) + 1).join(' ');
  const [label = ''] = LABEL.exec(`${rest} `) ?? [];
  const code = rest.slice(label.length).replace(/[.,;]$/, '');
  // In "CARD 0042" the first word may be a part of the code.
  const isLabel = /[\p{Ll}:#]/u.test(label) && (!code || kindOf(code) !== 'text');
  return isLabel ? { ...parts, code, label } : { ...parts, code: rest.replace(/[.,;]$/, '') };
}

/** Whether a cell could be a card: a link, or a code that is no mere word. */
export function couldBeCard(cell: string): boolean {
  const { code, link } = labeledPartsOf(cell);
  if (!code) return link !== undefined;
  const kind = kindOf(code);
  return kind === 'word' ? /^[A-Z]{6,}$/.test(code) : kind !== 'text';
}
