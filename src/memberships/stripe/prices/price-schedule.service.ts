import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Schedules } from '../../../jobs/schedules.service.js';
import { CurrentOffer } from '../../../offer/current-offer.service.js';
import { StripeGateway } from '../stripe-gateway.service.js';
import { PriceChanges } from './price-changes.service.js';
import { PriceQuestions } from './price-questions.service.js';
import { PriceSwitches } from './price-switches.service.js';

/** What follows by itself from a change to the plans, or from the end of a notice. */
@Injectable()
export class PriceSchedule {
  constructor(
    private readonly database: DataSource,
    private readonly offer: CurrentOffer,
    private readonly changes: PriceChanges,
    questions: PriceQuestions,
    switches: PriceSwitches,
    gateway: StripeGateway,
    schedules: Schedules,
  ) {
    schedules.handle('prices', async () => {
      if (!gateway.isOn) return;
      await questions.matchAgain();
      await this.callOffRisesTakenBack();
      await switches.requestDue();
    });
  }

  /** Nobody's price rises to more than a newcomer would now pay. */
  private async callOffRisesTakenBack(): Promise<void> {
    await this.offer.refresh();
    const { plans, retiredPlans } = this.offer.now;
    for (const { id, cents } of [...plans, ...retiredPlans]) {
      await this.database.transaction((transaction) =>
        this.changes.callOff(
          transaction,
          id,
          ({ fromCents, toCents }) => toCents > Math.max(fromCents, cents),
        ),
      );
    }
  }
}
