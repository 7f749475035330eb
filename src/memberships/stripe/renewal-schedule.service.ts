import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Hold } from '../../database/restores/hold.service.js';
import { Schedules } from '../../jobs/schedules.service.js';
import { RenewalDates } from './renewal-dates.service.js';
import { RenewalReminders } from './renewal-reminders.service.js';
import { StripeGateway } from './stripe-gateway.service.js';
import { StripeTasks } from './stripe-tasks.service.js';

/** The daily look at renewals to come. */
@Injectable()
export class RenewalSchedule {
  constructor(
    private readonly database: DataSource,
    private readonly renewalDates: RenewalDates,
    private readonly tasks: StripeTasks,
    reminders: RenewalReminders,
    gateway: StripeGateway,
    hold: Hold,
    schedules: Schedules,
  ) {
    schedules.handle('renewals', async () => {
      if (!gateway.isOn || (await hold.isOn())) return;
      await this.requestMoves();
      await reminders.sendDue();
    });
  }

  /** For what moves a renewal with nobody asking: a month with no shipment, or a package that came a month sooner. */
  private async requestMoves(): Promise<void> {
    for (const { membership } of await this.renewalDates.unsent(this.database.manager))
      await this.database.transaction((transaction) => this.tasks.syncMembership(transaction, membership.id));
  }
}
