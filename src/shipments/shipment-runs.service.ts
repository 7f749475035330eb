import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, MoreThanOrEqual, Not, type EntityManager } from 'typeorm';
import { monthEnd, monthName } from '../club/shipment-dates.js';
import { Clock } from '../config/clock.js';
import { DataKey } from '../database/data-key.js';
import { Hold } from '../database/restores/hold.service.js';
import { LongWork } from '../jobs/long-work.service.js';
import { Schedules } from '../jobs/schedules.service.js';
import { DoNotMail } from '../mail/do-not-mail/do-not-mail.service.js';
import { Outbox } from '../mail/outbox.service.js';
import { PackageDates } from '../memberships/due/package-dates.service.js';
import { StripeBacklog } from '../memberships/stripe/stripe-backlog.service.js';
import { lockEveryone } from '../people/locks.js';
import { OperatorNotices } from './operator-notices.service.js';
import { OwedMembers } from './owed-members.service.js';
import { Package } from './package.entity.js';
import { Packing } from './packing.service.js';
import { Shipment } from './shipment.entity.js';
import { SENDING, Shipments } from './shipments.service.js';
import { stripeDeadline } from './stripe-wait.js';
import { Undelivered } from './undelivered.service.js';

/** Erasures, and changes to these members, wait for a batch to end. */
const BATCH_SIZE = 500;

/** How soon a run that waits for Stripe looks again. */
const WAIT_SECONDS = { 'taking-in': 0.5, failing: 5 };

export interface Run {
  month: string;
  began: Date;
}

type RunListener = (transaction: EntityManager, run: Run) => Promise<void>;

/** The worker's part: starts a shipment on its day, and makes its packages one batch to a transaction. */
@Injectable()
export class ShipmentRuns {
  /** Whom a run has yet to see to. It only saves asking again for each batch, which checks its members afresh. */
  private queue?: { run: string; personIds: string[] };
  private readonly listeners: RunListener[] = [];

  constructor(
    private readonly owedMembers: OwedMembers,
    private readonly packageDates: PackageDates,
    private readonly packing: Packing,
    private readonly undelivered: Undelivered,
    private readonly notices: OperatorNotices,
    private readonly stripe: StripeBacklog,
    private readonly doNotMail: DoNotMail,
    private readonly outbox: Outbox,
    private readonly dataKey: DataKey,
    private readonly clock: Clock,
    private readonly longWork: LongWork,
    private readonly hold: Hold,
    database: DataSource,
    shipments: Shipments,
    schedules: Schedules,
  ) {
    schedules.handle('shipments', async () => {
      if (await hold.isOn()) return;
      await database.transaction((transaction) => shipments.startDue(transaction));
      await database.transaction((transaction) => notices.warnIfNotReady(transaction));
    });
    longWork.register(SENDING, () => database.transaction((transaction) => this.nextBatch(transaction)));
  }

  /** The listener is called in the transaction that ends a run. */
  onEnd(listener: RunListener): void {
    this.listeners.push(listener);
  }

  /** Gives false once no shipment is being sent, or its run has to wait. */
  private async nextBatch(transaction: EntityManager): Promise<boolean> {
    await lockEveryone(transaction);
    const shipment = await transaction.findOne(Shipment, {
      where: { sendingSince: Not(IsNull()) },
      order: { month: 'ASC' },
      lock: { mode: 'for_no_key_update' },
    });
    if (!shipment?.sendingSince || (await this.hold.isOn(transaction))) return false;

    const run = { month: shipment.month, began: shipment.sendingSince };
    const now = this.clock.now();
    if (now >= monthEnd(run.month)) return this.endRun(transaction, run);
    // Nobody is charged for cards whose codes cannot be read. The work is tried again until they can.
    this.dataKey.requireOpen();

    const giveUpOnFailed = now >= stripeDeadline(run.month, run.began);
    const { state, uncertain } = await this.stripe.read(transaction, { giveUpOnFailed });
    if (state === 'taking-in') return this.waitForStripe(transaction, state);

    const key = `${run.month} ${run.began.toISOString()}`;
    const remembered = state === 'clear' && this.queue?.run === key ? this.queue.personIds : [];
    const queue =
      remembered.length > 0
        ? remembered
        : await this.owedMembers.queue(transaction, run.month, run.began, uncertain);
    if (queue.length === 0) {
      if (state !== 'clear') return this.waitForStripe(transaction, state);
      await this.packageDates.closeSkips(transaction, run.month);
      return this.endRun(transaction, run);
    }
    const hasStock = await this.sendTo(transaction, run.month, queue.slice(0, BATCH_SIZE), now);
    this.queue = { run: key, personIds: queue.slice(BATCH_SIZE) };
    return hasStock || this.endRun(transaction, run);
  }

  private async waitForStripe(transaction: EntityManager, why: keyof typeof WAIT_SECONDS): Promise<false> {
    await this.longWork.request(transaction, SENDING, { afterSeconds: WAIT_SECONDS[why] });
    return false;
  }

  /** Another month's run may be next. */
  private async endRun(transaction: EntityManager, { month, began }: Run): Promise<true> {
    await transaction.update(Shipment, month, { sendingSince: null });
    const made = await transaction.countBy(Package, { month, createdAt: MoreThanOrEqual(began) });
    await this.notices.reportOutcome(transaction, { month, began }, made);
    for (const listener of this.listeners) await listener(transaction, { month, began });
    return true;
  }

  /** Gives false when the stock ran out. */
  private async sendTo(
    transaction: EntityManager,
    month: string,
    personIds: string[],
    now: Date,
  ): Promise<boolean> {
    const members = await this.owedMembers.lock(transaction, month, personIds, now);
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

    const packages = await this.packing.pack(transaction, month, mailable, now);
    if (packages.length > 0) await this.packageDates.closeSkips(transaction, month);
    const props = { month: monthName(month) };
    await this.outbox.add(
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
