import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { Hold } from '../../database/restores/hold.service.js';
import { Schedules } from '../../jobs/schedules.service.js';
import { aboutToBillPaused } from './moves/sheet-pauses.js';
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
    private readonly clock: Clock,
    reminders: RenewalReminders,
    gateway: StripeGateway,
    hold: Hold,
    schedules: Schedules,
  ) {
    schedules.handle('renewals', async () => {
      if (!gateway.isOn) return;
      if (!(await hold.isOn())) await this.requestMoves();
      await reminders.sendDue();
    });
  }

  /** For what moves a renewal with nobody asking: a month with no shipment, a package a month sooner, or a sheet's pause. */
  private async requestMoves(): Promise<void> {
    const { manager } = this.database;
    const moved = (await this.renewalDates.unsent(manager)).map(({ membership }) => membership.id);
    const paused = (await aboutToBillPaused(manager, this.clock.now())).map((one) => one.membershipId);
    for (const id of [...moved, ...paused])
      await this.database.transaction((transaction) => this.tasks.syncMembership(transaction, id));
  }
}
