import { Injectable } from '@nestjs/common';
import { Not, type EntityManager } from 'typeorm';
import { portlandTime } from '../../club/times.js';
import { Hold } from '../../database/restores/hold.service.js';
import type { RestoreStep, StepReview } from '../../database/restores/restore-step.js';
import type { Restore } from '../../database/restores/restore.entity.js';
import { BatchTerms } from './batch-terms.entity.js';
import { Payout } from './payout.entity.js';

/** A payout that a restore took out shows as owed again, and could be paid twice. */
@Injectable()
export class PayoutsStep implements RestoreStep {
  readonly name = 'payouts';
  readonly title = 'Payouts to partners';
  readonly order = 55;

  constructor(hold: Hold) {
    hold.addStep(this);
  }

  async review(manager: EntityManager, { dataFrom }: Restore): Promise<StepReview | undefined> {
    const paysOut =
      (await manager.existsBy(BatchTerms, { payable: Not('bought') })) || (await manager.exists(Payout));
    if (!paysOut) return undefined;
    const text = `A payout that was recorded after ${portlandTime(dataFrom)} is missing, and shows as owed again. Compare with your bank, and record each one again, with its day, before you pay anyone.`;
    return {
      notes: [{ text, link: { label: 'See partners', href: '/admin/partners' } }],
      choices: { checked: 'Every payout is recorded' },
    };
  }
}
