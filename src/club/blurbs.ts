/** As much of a blurb as fits in this many characters: whole sentences, or else whole words. */
export function openingOf(blurb: string, most: number): string {
  const characters = Array.from(blurb.replace(/\s+/g, ' '));
  if (characters.length <= most) return characters.join('');
  const start = characters.slice(0, most + 1).join('');
  return /^.{40,}[.!?](?= )/u.exec(start)?.[0] ?? `${start.replace(/[\s,;:.]+\S*$/u, '')}…`;
}

/** A blurb can be a whole paragraph from an application, and beside a card it is a headline. */
export const cardBlurb = (blurb: string): string => openingOf(blurb, 160);
