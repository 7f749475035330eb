import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { portlandDay } from '../../club/calendar.js';
import { counted } from '../../club/counted.js';
import { addMonths, monthName } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { Hold } from '../../database/restores/hold.service.js';
import type { RestoreStep, StepNote, StepReview } from '../../database/restores/restore-step.js';
import type { Restore } from '../../database/restores/restore.entity.js';
import { doNotMailReason } from '../../mail/do-not-mail/do-not-mail.service.js';
import { dueIn } from '../../memberships/due/rule.js';
import type { LostPackage } from '../../memberships/ledger/late-charges.js';
import { lockEveryone } from '../../people/locks.js';
import { Shipment } from '../shipment.entity.js';
import { ShipmentStatuses } from '../shipment-statuses.service.js';
import { wholePackages } from '../shortfalls.js';
import { LostPackages } from './lost-packages.service.js';
import { SENT_CARDS, SET_ASIDE } from './sent-cards-step.service.js';

const NONE = 'none';
const MAILABLE = `${doNotMailReason('people.email')} IS DISTINCT FROM 'bounce'`;
const HAS_NO_PACKAGE =
  'person_id NOT IN (SELECT person_id FROM packages WHERE month = $1 AND person_id IS NOT NULL)';

interface OpenMonth {
  month: string;
  /** Where the backup had seen the run to its end, only packages that fell due later left by themselves. */
  dueAfter: Date | null;
}

/** With a receipt lost, only the operator knows whether a shipment left. Its members then have had their package. */
@Injectable()
export class UnrecordedStep implements RestoreStep {
  readonly name = 'unrecorded';
  readonly title = 'Shipments with no receipt';
  readonly order = 35;

  constructor(
    private readonly lostPackages: LostPackages,
    private readonly statuses: ShipmentStatuses,
    private readonly clock: Clock,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager, restore: Restore): Promise<StepReview | undefined> {
    if (restore.answers[SENT_CARDS] !== SET_ASIDE) return undefined;
    const review: StepReview = { notes: [], choices: {} };
    for (const { month, dueAfter } of await this.months(manager, restore)) {
      const due = await this.due(manager, month, dueAfter);
      const name = monthName(month);
      if (due.length > 0) {
        const what = dueAfter ? 'late packages' : 'shipment';
        const left = review.notes.length > 0 ? `All up to ${name}’s left` : `${name}’s ${what} left`;
        const covered = wholePackages(await this.statuses.of(month, manager), due.length);
        review.choices[month] = left;
        if (covered > 0 && covered < due.length)
          review.choices[`${month}-${covered}`] = `${left}, but the stock ran out after ${covered}`;
        review.notes.push({
          text: `${counted(due.length, 'member')} may have had ${name}’s package. If it left, each is charged its month and sent no other. If you say that it did not, they keep the month, and whoever had the package had it free.`,
          isLoss: true,
        });
      }
      review.notes.push(...(await this.toAsk(manager, month, restore.dataFrom, due)));
    }
    review.choices[NONE] = 'None left, or I can’t tell';
    return review.notes.length > 0 ? review : undefined;
  }

  /** The answer is the last month that left and, where its stock ran out, after how many packages. */
  async onRelease(transaction: EntityManager, answer: string | undefined, restore: Restore): Promise<void> {
    if (!answer || answer === NONE) return;
    const [lastMonth, covered] = [answer.slice(0, 7), Number(answer.slice(8)) || undefined];
    await lockEveryone(transaction);
    for (const { month, dueAfter } of await this.months(transaction, restore)) {
      if (month > lastMonth) break;
      const due = await this.due(transaction, month, dueAfter);
      await this.lostPackages.recordBare(transaction, month === lastMonth ? due.slice(0, covered) : due);
    }
  }

  /** Names those of whom only they can say: they were still owed the package in the backup, or have paused since. */
  private async toAsk(
    manager: EntityManager,
    month: string,
    dataFrom: Date,
    charged: LostPackage[],
  ): Promise<StepNote[]> {
    const now = this.clock.now();
    const people = await manager.query<{ id: string; email: string }[]>(
      `SELECT id, email FROM people WHERE id <> ALL($2) AND ${MAILABLE} AND id IN (
         SELECT person_id FROM (${dueIn(month, now, { pausedAfter: dataFrom })}) AS member
         WHERE due_at <= $3 AND ${HAS_NO_PACKAGE}) ORDER BY email`,
      [month, charged.map(({ personId }) => personId), now],
    );
    return people.map(({ id, email }) => ({
      text: `${email} may have had ${monthName(month)}’s package, and is not charged for it. Ask them, and take a month back if they had.`,
      link: { label: 'Open their page', href: `/admin/people/${id}` },
      isLoss: true,
    }));
  }

  /** From the data's month to this one. */
  private async months(manager: EntityManager, { dataFrom }: Restore): Promise<OpenMonth[]> {
    const done = await manager.findBy(Shipment, { startedAt: Not(IsNull()), sendingSince: IsNull() });
    const months: OpenMonth[] = [];
    for (
      let month = portlandDay(dataFrom).month;
      month <= this.clock.today().month;
      month = addMonths(month, 1)
    )
      months.push({ month, dueAfter: done.some((shipment) => shipment.month === month) ? dataFrom : null });
    return months;
  }

  /** In the order of a run: the longest-standing first. */
  private async due(manager: EntityManager, month: string, dueAfter: Date | null): Promise<LostPackage[]> {
    const now = this.clock.now();
    const members = await manager.query<{ personId: string; at: Date }[]>(
      `SELECT person_id AS "personId", least(due_at, $2) AS at FROM (${dueIn(month, now)}) AS member
       JOIN people ON id = person_id
       WHERE due_at > coalesce($3::timestamptz, '-infinity')
         AND ${MAILABLE} AND ${HAS_NO_PACKAGE} ORDER BY since, person_id`,
      [month, now, dueAfter],
    );
    return members.map(({ personId, at }) => ({
      id: randomUUID(),
      personId,
      month,
      madeAt: at.toISOString(),
    }));
  }
}
