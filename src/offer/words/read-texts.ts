import { Invalid } from '../../club/errors.js';
import { fieldNamed, type PassageField } from '../../club/passage-fields.js';
import type { Part, Texts } from '../../club/passages.js';
import { quoted, unknownQuote, withQuotes, type Quotes } from '../../club/quotes.js';
import { characterCount, cleanLine, cleanText } from '../../club/text.js';

/** The texts of a passage after a post, cleaned and checked. A field that the post leaves out stays as it is. */
export function readTexts(posted: Record<string, unknown>, part: Part, before: Texts, quotes: Quotes): Texts {
  const texts = { ...before };
  const errors: Record<string, string> = {};
  for (const name of Object.keys(before)) {
    const field = fieldNamed(name);
    if (!field) throw new Error(`The field "${name}" needs a label in src/club/passage-fields.ts`);
    const typed = posted[name] ?? before[name];
    if (typeof typed !== 'string') {
      errors[name] = `${field.label} must be text`;
      continue;
    }
    const text = (field.keepsLines ? cleanText : cleanLine)(typed, { keepBrackets: true });
    const error = lengthError(text, field) ?? quoteError(text, name, part, quotes);
    if (error) errors[name] = error;
    texts[name] = text;
  }
  if (Object.keys(errors).length > 0) throw new Invalid(errors);
  return texts;
}

function lengthError(text: string, { label, limit, optional }: PassageField): string | undefined {
  if (!text && !optional) return `${label} is required`;
  return characterCount(text) > limit ? `${label} must be ${limit} characters or fewer` : undefined;
}

function quoteError(text: string, field: string, part: Part, quotes: Quotes): string | undefined {
  if (part === 'club') return unknownQuote(text, {}) && 'The name and the tagline take no {{placeholders}}';
  const unknown = unknownQuote(text, quotes);
  if (unknown)
    return `“${unknown}” is not one of the placeholders. Copy one from the list, with both pairs of braces`;
  const hasList = withQuotes(text, { [quoted.planList]: '-' }) !== text;
  return hasList && field !== 'body'
    ? `${quoted.planList} is for the legal text. Use ${quoted.prices} here`
    : undefined;
}
