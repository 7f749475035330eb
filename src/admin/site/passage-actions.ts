import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { ActivityKey } from '../../activity/wording.js';
import type { Offer } from '../../club/offer.js';
import type { Passage } from '../../club/passages.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { Edits } from '../../offer/words/edits.service.js';
import { passagesOf, withEdits } from '../../offer/words/passages.js';
import type { Answer } from '../../web/answers.js';
import { fingerprint } from '../../web/forms/seen.js';
import type { Desk } from '../desk.js';

export type WordsKey = Extract<ActivityKey, `words.${string}`>;

/** What a passage's page shows of it, for `refuseIfChanged`. */
export const seenOf = ({ texts, picture }: Passage): string => fingerprint(texts, picture?.src);

/** Makes a change to the site's words, with its line under Activity, and shows it in this process at once. */
@Injectable()
export class PassageActions {
  constructor(
    private readonly edits: Edits,
    private readonly offer: CurrentOffer,
  ) {}

  async perform(
    desk: Desk,
    key: WordsKey,
    work: (transaction: EntityManager, offer: Offer) => Promise<{ passage: Passage; back: string } | false>,
  ): Promise<Answer> {
    const answer = await desk.perform(key, async (transaction) => {
      const offer = await this.edits.lock(transaction);
      const done = await work(transaction, offer);
      if (!done) return false;
      const { part, slug } = done.passage;
      // What the owner typed may name someone, and a line outlasts an erasure. So it takes the original's title.
      const original = passagesOf(withEdits(offer, []), part).find((passage) => passage.slug === slug);
      return { back: done.back, facts: { part, title: original?.title } };
    });
    await this.offer.refresh();
    return answer;
  }
}
