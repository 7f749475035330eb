import { Injectable } from '@nestjs/common';
import { DataSource, In, IsNull, LessThan } from 'typeorm';
import type { Progress } from '../../views/components/desk/letters/letter-progress.js';
import { retentionDays } from '../club/retention.js';
import { daysAgo, Pruning } from '../database/pruning.service.js';
import { Mailings } from '../mail/mailings.service.js';
import { Letter } from './letter.entity.js';

/** What has become of a letter's mail. */
@Injectable()
export class LetterProgress {
  constructor(
    private readonly database: DataSource,
    private readonly mailings: Mailings,
    pruning: Pruning,
  ) {
    pruning.add('the figures of old letters', () => this.keepFinalFigures());
  }

  async of(letter: Letter): Promise<Progress> {
    return letter.finalProgress ?? withUnwritten(letter, await this.mailings.progress(letter.id));
  }

  /** For a list. It is quick for any length of letter, and may leave out `sent`. */
  async inBrief(letter: Letter): Promise<Progress> {
    return letter.finalProgress ?? withUnwritten(letter, await this.mailings.unsettled(letter.id));
  }

  /** Copies a letter's figures from the mail log a week before its rows are pruned. */
  private async keepFinalFigures(): Promise<void> {
    const old = await this.database.manager.findBy(Letter, {
      state: In(['sent', 'stopped']),
      sendAt: LessThan(daysAgo(retentionDays.mailLog - 7)),
      finalProgress: IsNull(),
    });
    for (const letter of old) {
      const finalProgress = await this.of(letter);
      if (!finalProgress.waiting) await this.database.manager.update(Letter, letter.id, { finalProgress });
    }
  }
}

/** How many people a started letter is for, counting those whom its batches have not reached. */
export const peopleOf = ({ state, recipients, expected }: Letter): number =>
  state === 'sent' ? recipients : Math.max(expected ?? 0, recipients + (state === 'sending' ? 1 : 0));

/** Adds the mails that are not in the outbox yet: as waiting while the letter is sending, and as canceled once it is stopped. */
function withUnwritten(letter: Letter, progress: Progress): Progress {
  const unwritten = peopleOf(letter) - letter.recipients;
  const as = letter.state === 'sending' ? 'waiting' : 'cancelled';
  return unwritten > 0 ? { ...progress, [as]: (progress[as] ?? 0) + unwritten } : progress;
}
