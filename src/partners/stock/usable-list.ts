import { Invalid } from '../../club/errors.js';
import { isSettled } from '../../club/table-preview.js';
import { doubtsOf } from '../../tables/answers.js';
import { blaming } from '../../tables/read-table.js';
import type { Partner } from '../partner.entity.js';
import { isAboutLines } from './lists/line-questions.js';
import { readCodes, type CodeList } from './read-codes.js';
import { fingerprintOf, type OfferedList, type ShownList } from './sealed-list.js';

export async function readOffer(partner: Partner, offer: OfferedList, today: string): Promise<CodeList> {
  const { source, answers, valueCents, expiresOn } = offer;
  const field = typeof source === 'string' ? 'codes' : 'file';
  const terms = { valueCents, expiresOn, today };
  const list = await readCodes(source, terms, answers, partner.listAnswers).catch(blaming(field));
  if (list.preview.choices.length > 0) return list;
  const text =
    field === 'file' ? 'There are no codes in this file' : 'Please paste the codes, or choose a file';
  throw new Invalid({ [field]: text });
}

/** After a preview, only the very cards that it showed may be stored, and only with no question open. */
export const isAsShown = (list: CodeList, shown: ShownList): boolean =>
  isSettled(list.preview) && fingerprintOf(list) === shown.fingerprint;

/** For a post with no preview. Each open question is an error under the name that answers it. */
export function refuseUnlessUsable(list: CodeList, field: 'codes' | 'file'): void {
  const doubts = doubtsOf(list.preview);
  const names = Object.keys(doubts);
  if (list.codes.length > 0 && names.every(isAboutLines)) return;
  if (names.length > 0)
    throw new Invalid({ [field]: Object.values(doubts).slice(0, 5).join(' '), ...doubts });
  if (list.lacksValue) throw new Invalid({ value: 'Please give the cards’ value' });
  const first = list.leftOut.find(({ kind }) => kind !== 'text') ?? list.leftOut[0];
  throw new Invalid({
    [field]: first
      ? `No line can be used. Line ${first.line}: ${first.reason}`
      : 'There are no codes in this list',
  });
}
