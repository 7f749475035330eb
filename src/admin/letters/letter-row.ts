import type { State } from '../../../views/components/desk/badge.js';
import type { Progress } from '../../../views/components/desk/letters/letter-progress.js';
import type { LetterRow } from '../../../views/pages/admin/letters/letters.page.js';
import { figure } from '../../club/counted.js';
import type { Offer } from '../../club/offer.js';
import { planName } from '../../club/plans.js';
import { portlandTime } from '../../club/times.js';
import { audiences } from '../../letters/audiences.js';
import { peopleOf } from '../../letters/letter-progress.service.js';
import type { Letter } from '../../letters/letter.entity.js';

export const letterRow = (letter: Letter, progress: Progress, offer: Offer): LetterRow => ({
  id: letter.id,
  subject: letter.subject,
  to: audienceInWords(letter, offer),
  state: shownState(letter, progress),
  recipients: peopleOf(letter),
  progress,
  when: portlandTime(letter.sendAt ?? letter.createdAt),
});

function audienceInWords({ audience, places, plan }: Letter, offer: Offer): string {
  const { label, asks } = audiences[audience];
  if (asks === 'places') return `The next ${figure(places)} in line`;
  return plan ? `The waitlist for ${planName(offer, plan)}` : label;
}

/** A letter is called sent only when all of its mail was. */
function shownState(
  { state, recipients }: Letter,
  { waiting, failed = 0, bounced = 0, cancelled = 0 }: Progress,
): State {
  if (state !== 'sent') return state;
  if (waiting) return 'sending';
  const missed = failed + bounced + cancelled;
  if (missed >= recipients) return 'unsent';
  return missed > 0 ? 'partial' : 'sent';
}
