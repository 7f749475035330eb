/** The longest text each field takes, in characters. */
export const fieldLimits = {
  name: 100,
  email: 255,
  phone: 50,
  website: 500,
  address: 500,
  about: 1000,
  password: 256,
  subject: 150,
  consent: 300,
  longText: 10_000,
} as const;

/** Control characters, lone surrogates, and marks that hide or reorder text. */
const UNWANTED = /[\p{Cs}\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]|[^\P{Cc}\n\t]/gu;

interface Cleaning {
  /** For an operator's own writing, in which Markdown needs them. */
  keepBrackets?: boolean;
}

/** Text of several lines as it is checked and stored. A line break is one character. */
export function cleanText(typed: string, { keepBrackets }: Cleaning = {}): string {
  return (keepBrackets ? typed : typed.replace(/[<>]/g, ''))
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(UNWANTED, '')
    .trim();
}

/** Text of one line as it is checked and stored. */
export function cleanLine(typed: string, cleaning?: Cleaning): string {
  return cleanText(typed, cleaning).replace(/[\n\t]+/g, ' ');
}

/** Counts code points, as Postgres does, so that an emoji is one character and not two. */
export function characterCount(text: string): number {
  return Array.from(text).length;
}

/** The first characters of a text, counted the same way. None takes more than two UTF-16 units. */
export function truncate(text: string, characters: number): string {
  return Array.from(text.slice(0, 2 * characters))
    .slice(0, characters)
    .join('');
}
