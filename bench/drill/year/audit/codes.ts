import type { Violations } from '../../verdict.js';
import type { Evidence } from './evidence.js';

/** Its cards are in no package, and take the place of a closed partner's. */
export const SPARE = 'SPARE';

export const partnerOf = (code: string): string => code.slice(0, code.indexOf('-'));

/** Each code that a partner gave went to one person, or is still in stock. */
export function auditCodes({ mails, cards, people }: Evidence): Violations {
  const holders = new Map<string, Set<string>>();
  for (const { owner, codes } of mails) {
    for (const code of codes) holders.set(code, (holders.get(code) ?? new Set<string>()).add(owner));
  }
  const given = new Set([...cards.values()].flatMap(({ codes }) => codes));

  const miscounted: string[] = [];
  for (const [name, { codes, inStock }] of cards) {
    const mailed = codes.filter((code) => holders.has(code)).length;
    if (mailed + inStock !== codes.length) {
      miscounted.push(`${name} gave ${codes.length}, with ${mailed} mailed and ${inStock} in stock`);
    }
  }

  const cardsHeld = (owner: string, isOf: (partner: string) => boolean | undefined): number =>
    [...holders].filter(([code, owners]) => owners.has(owner) && isOf(partnerOf(code))).length;
  return {
    'A code that reached two people': [...holders]
      .filter(([, owners]) => owners.size > 1)
      .map(([code, owners]) => `${code} to ${[...owners].join(' and ')}`),
    'A code that no partner gave': [...holders.keys()].filter((code) => !given.has(code)),
    'Codes that are neither mailed nor in stock': miscounted,
    'Not one new card for each of a closed partner': people
      .map(({ name }) => name)
      .filter(
        (name) =>
          cardsHeld(name, (partner) => cards.get(partner)?.isClosed) !==
          cardsHeld(name, (partner) => partner === SPARE),
      ),
  };
}
