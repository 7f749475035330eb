import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, MoreThanOrEqual, Not, type EntityManager } from 'typeorm';
import { monthName } from '../club/shipment-dates.js';
import { Clock } from '../config/clock.js';
import { DataKey } from '../database/data-key.js';
import { LongWork } from '../jobs/long-work.service.js';
import { Schedules } from '../jobs/schedules.service.js';
import { DoNotMail } from '../mail/do-not-mail/do-not-mail.service.js';
import { Outbox } from '../mail/outbox.service.js';
import { lockEveryone } from '../people/locks.js';
import { OperatorNotices } from './operator-notices.service.js';
import { OwedMembers } from './owed-members.service.js';
import { Package } from './package.entity.js';
import { Packing } from './packing.service.js';
import { Shipment } from './shipment.entity.js';
import { SENDING, Shipments } from './shipments.service.js';
import { Undelivered } from './undelivered.service.js';

/** Erasures, and changes to these members, wait for a batch to end. */
const BATCH_SIZE = 500;

/** The worker's part: starts a shipment on its day, and makes its packages one batch to a transaction. */
@Injectable()
export class Sending {
  constructor(
    private readonly owedMembers: OwedMembers,
    private readonly packing: Packing,
    private readonly undelivered: Undelivered,
    private readonly notices: OperatorNotices,
    private readonly doNotMail: DoNotMail,
    private readonly outbox: Outbox,
    private readonly dataKey: DataKey,
    private readonly clock: Clock,
    database: DataSource,
    shipments: Shipments,
    schedules: Schedules,
    longWork: LongWork,
  ) {
    schedules.handle('shipments', async () => {
      await database.transaction((transaction) => shipments.startDue(transaction));
      await database.transaction((transaction) => notices.warnIfNotReady(transaction));
    });
    longWork.register(SENDING, () => database.transaction((transaction) => this.nextBatch(transaction)));
  }

  /** Gives false once no shipment is being sent. */
  private async nextBatch(transaction: EntityManager): Promise<boolean> {
    await lockEveryone(transaction);
    const shipment = await transaction.findOne(Shipment, {
      where: { sendingSince: Not(IsNull()) },
      order: { month: 'ASC' },
      lock: { mode: 'for_no_key_update' },
    });
    if (!shipment?.sendingSince) return false;

    // Nobody is charged for cards whose codes cannot be read. The work is tried again until they can.
    this.dataKey.requireOpen();
    const { month, sendingSince } = shipment;
    const next = await this.owedMembers.next(transaction, month, sendingSince, BATCH_SIZE);
    if (next.length === 0 || !(await this.sendTo(transaction, month, next))) {
      await transaction.update(Shipment, month, { sendingSince: null });
      const made = await transaction.countBy(Package, { month, createdAt: MoreThanOrEqual(sendingSince) });
      await this.notices.reportOutcome(transaction, month, made);
    }
    return true;
  }

  /** Gives false when the stock ran out. */
  private async sendTo(transaction: EntityManager, month: string, personIds: string[]): Promise<boolean> {
    const members = await this.owedMembers.lock(transaction, month, personIds);
    const reasons = await this.doNotMail.reasonsFor(
      transaction,
      members.map(({ email }) => email),
    );
    const skipped = members.filter(({ email }) => reasons.get(email) === 'bounce');
    const mailable = members.filter(({ email }) => reasons.get(email) !== 'bounce');
    // An erasure leaves only a digest on the do-not-mail list. For someone who has come back, this restores the
    // address, by which the desk counts them as unmailable.
    await this.doNotMail.relink(transaction, [...reasons.keys()]);
    await this.undelivered.noteSkipped(transaction, month, skipped);

    const packages = await this.packing.pack(transaction, month, mailable, this.clock.now());
    const props = { month: monthName(month) };
    await this.outbox.addMany(
      transaction,
      packages.map(({ id, member }) => ({
        kind: 'package',
        to: member.email,
        personId: member.id,
        about: { id },
        props,
      })),
    );
    return packages.length === mailable.length;
  }
}
