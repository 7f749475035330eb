/** On one line: Markdown would turn a line break inside it into a tag, and it would never be filled in. */
const NAME = /\{\{[^\S\n]*name[^\S\n]*\}\}/gi;

/** The start of the text, of a paragraph or heading in HTML, or of a sentence. */
const SENTENCE_START = /(?:^|<(?:p|h\d|li)>|[.!?]\s)\s*(?:<(?:strong|em)>)*$/;

export const usesName = (text: string): boolean => text.search(NAME) >= 0;

/** The first thing in double braces that a letter cannot fill in, such as a misspelled `{{name}}`. */
export const unknownPlaceholder = (text: string): string | undefined =>
  /\{\{[^{}\n]{0,40}\}{0,2}|\{\s*name\s*\}\}?/i.exec(text.replace(NAME, ''))?.[0];

/** A reader with no name is "friend", which reads well after "Dear" and after "Hello" alike. */
export const withName = (text: string, name = ''): string =>
  text.replace(
    NAME,
    (_, at: number) => name || (SENTENCE_START.test(text.slice(0, at)) ? 'Friend' : 'friend'),
  );
