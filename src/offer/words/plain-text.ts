import type { Block } from '../../club/legal-text.js';
import type { Texts } from '../../club/passages.js';

/** A copy of nested words with each text replaced. A list of lines loses those that come back empty. */
export function mapTexts<Words>(
  words: Words,
  replace: (field: string, text: string) => string,
  path: (string | number)[] = [],
): Words {
  if (typeof words === 'string') return replace(path.join('-'), words) as Words;
  const inner = (value: unknown, step: string | number): unknown => mapTexts(value, replace, [...path, step]);
  if (Array.isArray(words))
    return words.map((item, index) => inner(item, index + 1)).filter(Boolean) as Words;
  return Object.fromEntries(
    Object.entries(words as object).map(([key, value]) => [key, inner(value, key)]),
  ) as Words;
}

/** Nested words as the fields of a form. */
export function flatten(words: object): Texts {
  const texts: Texts = {};
  mapTexts(words, (field, text) => (texts[field] = text));
  return texts;
}

export const writeBlocks = (blocks: readonly Block[]): string =>
  blocks
    .map((block) => (typeof block === 'string' ? block : block.map((item) => `- ${item}`).join('\n')))
    .join('\n\n');

export const readLines = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** A line is a paragraph, or with a dash or a word processor's bullet before it, an item of a list. */
export function readBlocks(text: string): Block[] {
  const blocks: Block[] = [];
  for (const line of readLines(text)) {
    const item = /^[-*•]\s+(.*)/.exec(line)?.[1];
    const last = blocks.at(-1);
    if (item && Array.isArray(last)) last.push(item);
    else blocks.push(item ? [item] : line);
  }
  return blocks;
}

export const slugOf = (title: string): string =>
  title
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{Mark}'’]/gu, '')
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 50)
    .replace(/^-|-$/g, '');
