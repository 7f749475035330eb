import { Injectable } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { Hold } from '../database/restores/hold.service.js';
import type { RestoreStep, StepReview } from '../database/restores/restore-step.js';
import { LongWork } from '../jobs/long-work.service.js';
import { LETTERS_WORK } from './letter-runs.service.js';
import { Letter } from './letter.entity.js';

/** A letter that a backup holds as still to be sent may have gone out since. */
@Injectable()
export class LettersStep implements RestoreStep {
  readonly name = 'letters';
  readonly title = 'Letters';
  readonly order = 60;

  constructor(
    private readonly longWork: LongWork,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager): Promise<StepReview | undefined> {
    const letters = await manager.findBy(Letter, { state: In(['scheduled', 'sending']) });
    if (letters.length === 0) return undefined;
    return {
      notes: letters.map(({ id, subject, state }) => ({
        text: `“${subject}” was ${state === 'sending' ? 'being sent' : 'scheduled'}. If it has gone out since, stop it, or it goes again.`,
        link: { label: 'Open the letter', href: `/admin/letters/${id}` },
      })),
      choices: { send: 'These have not gone out: send them' },
    };
  }

  onRelease(transaction: EntityManager): Promise<void> {
    return this.longWork.request(transaction, LETTERS_WORK);
  }
}
