import { fieldLimits } from './text.js';

export interface PassageField {
  label: string;
  limit: number;
  /** Makes it a text area. */
  rows?: number;
  keepsLines?: boolean;
  optional?: boolean;
  hint?: string;
}

const PARAGRAPHS = 'Each line is a paragraph.';

const kinds: Partial<Record<string, PassageField>> = {
  name: {
    label: 'Name',
    limit: 60,
    hint: 'On a phone, the header has room for about 14 characters on a line.',
  },
  tagline: { label: 'Tagline', limit: 140, rows: 2, hint: 'In the footer and the link preview.' },
  title: { label: 'Title', limit: 100 },
  description: { label: 'Description', limit: 300, rows: 3 },
  eyebrow: { label: 'Small line above the headline', limit: 80 },
  headline: { label: 'Headline, line', limit: 60 },
  heading: { label: 'Heading', limit: 120, rows: 2, keepsLines: true },
  lead: { label: 'Opening sentence', limit: 300, rows: 2 },
  deal: { label: 'The deal, in bold', limit: 200, rows: 2, optional: true },
  note: { label: 'Note under the button', limit: 200, rows: 2, optional: true },
  text: { label: 'Text', limit: 300, rows: 3 },
  points: { label: 'Point', limit: 120 },
  leadWithPartners: { label: 'Opening sentence, once a partner is published', limit: 300, rows: 2 },
  noneOfKind: { label: 'When a filter finds no place', limit: 120 },
  formHeading: { label: 'Heading beside the form', limit: 100 },
  formText: { label: 'Text beside the form', limit: 300, rows: 2 },
  caption: { label: 'Caption', limit: 40 },
  alt: {
    label: 'What the picture shows',
    limit: 200,
    rows: 2,
    hint: 'For people who can’t see it. If you change the picture and not this, they get the caption.',
  },
  question: { label: 'Question', limit: 200 },
  answer: { label: 'Answer', limit: 5000, rows: 12, keepsLines: true, hint: PARAGRAPHS },
  summary: { label: 'Summary', limit: 500, rows: 5, hint: 'Shown first, and given to search engines.' },
  body: {
    label: 'Text',
    limit: fieldLimits.longText,
    rows: 18,
    keepsLines: true,
    hint: `${PARAGRAPHS} Start one with “- ” for an item of a list.`,
  },
};

const groups: Partial<Record<string, string>> = {
  steps: 'Step',
  items: 'Benefit',
  diners: 'For diners',
  restaurants: 'For restaurants',
};

/** A field's name is its path in the words of `src/club`, counted from 1: `lead`, `points-2` or `steps-1-title`. */
export function fieldNamed(name: string): PassageField | undefined {
  const [, first = '', number, last] = /^([a-zA-Z]+)(?:-(\d+))?(?:-([a-z]+))?$/.exec(name) ?? [];
  const kindName = last ?? first;
  const kind = Object.hasOwn(kinds, kindName) ? kinds[kindName] : undefined;
  if (!kind) return undefined;
  const numbered = (label: string): string => (number ? `${label} ${number}` : label);
  if (last) return { ...kind, label: `${numbered(groups[first] ?? first)}: ${kind.label.toLowerCase()}` };
  // Of a list of lines, only the first is needed.
  return { ...kind, label: numbered(kind.label), optional: kind.optional ?? Number(number) > 1 };
}
