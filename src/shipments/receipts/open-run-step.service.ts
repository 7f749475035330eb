import { Injectable } from '@nestjs/common';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { monthName } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { Hold } from '../../database/restores/hold.service.js';
import type { RestoreStep, StepReview } from '../../database/restores/restore-step.js';
import { Shipment } from '../shipment.entity.js';

const UNDER_WAY = { sendingSince: Not(IsNull()) };

/** A run that the backup caught midway ends after the hold. Receipts do not say whether it has ended once already. */
@Injectable()
export class OpenRunStep implements RestoreStep {
  readonly name = 'open-run';
  readonly title = 'A shipment that was under way';
  readonly order = 36;

  constructor(
    private readonly clock: Clock,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager): Promise<StepReview | undefined> {
    const shipments = await manager.findBy(Shipment, UNDER_WAY);
    if (shipments.length === 0) return undefined;
    return {
      notes: shipments.map(({ month }) => ({
        text: `${monthName(month)}’s shipment was leaving when the backup was made. If you have since had the mail that says how many packages it made, partners with a counter have been told too. Either way, whoever is still owed a package gets it.`,
      })),
      choices: { had: 'I have had it: don’t mail them again', send: 'Mail them when it ends' },
    };
  }

  /** What is left becomes a run of its own, like one for late packages. */
  async onRelease(transaction: EntityManager, answer: string | undefined): Promise<void> {
    if (answer === 'had') await transaction.update(Shipment, UNDER_WAY, { sendingSince: this.clock.now() });
  }
}
