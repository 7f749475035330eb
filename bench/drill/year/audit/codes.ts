import type { Violations } from '../../verdict.js';
import type { Club } from '../club.js';
import { partnerOf, SPARE } from '../partners.js';

/** Each code that a partner gave went to one person, or is still in stock. */
export async function auditCodes({ mailboxes, partners, desk, diners }: Club): Promise<Violations> {
  const holders = new Map<string, Set<string>>();
  for (const { owner, codes } of mailboxes.all) {
    for (const code of codes) holders.set(code, (holders.get(code) ?? new Set<string>()).add(owner));
  }
  const given = new Set([...partners.all.values()].flatMap(({ codes }) => codes));

  const miscounted: string[] = [];
  for (const [name, { id, codes }] of partners.all) {
    const { inStock } = await desk.props<{ inStock: number }>(`/admin/partners/${id}`);
    const mailed = codes.filter((code) => holders.has(code)).length;
    if (mailed + inStock !== codes.length) {
      miscounted.push(`${name} gave ${codes.length}, with ${mailed} mailed and ${inStock} in stock`);
    }
  }

  const cardsHeld = (owner: string, isOf: (partner: string) => boolean | undefined): number =>
    new Set(mailboxes.of(owner).flatMap(({ codes }) => codes.filter((code) => isOf(partnerOf(code))))).size;
  return {
    'A code that reached two people': [...holders]
      .filter(([, owners]) => owners.size > 1)
      .map(([code, owners]) => `${code} to ${[...owners].join(' and ')}`),
    'A code that no partner gave': [...holders.keys()].filter((code) => !given.has(code)),
    'Codes that are neither mailed nor in stock': miscounted,
    'Not one new card for each of a closed partner': diners
      .map(({ name }) => name)
      .filter(
        (name) =>
          cardsHeld(name, (partner) => partners.all.get(partner)?.isClosed) !==
          cardsHeld(name, (partner) => partner === SPARE),
      ),
  };
}
