import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { EmailProps } from '../../views/emails/index.js';
import { Operators } from '../auth/operators/operators.service.js';
import { monthName, shipmentTime, shipmentTimeInWords } from '../club/shipment-dates.js';
import { Clock } from '../config/clock.js';
import { Settings } from '../config/settings.js';
import { Outbox } from '../mail/outbox.service.js';
import { Leavers } from '../memberships/leavers.service.js';
import { StripeBacklog } from '../memberships/stripe/stripe-backlog.service.js';
import { leftBeforeRestore } from './left-before-restore.js';
import type { Run } from './shipment-runs.service.js';
import { expected, ShipmentStatuses } from './shipment-statuses.service.js';
import { Shipment } from './shipment.entity.js';
import { lockShipment } from './shipments.service.js';
import { belowPromise, shortfalls, stockShortfalls } from './shortfalls.js';

const WARNING_MS = 3 * 86_400_000;

type NoticeKind = 'shipment-not-ready' | 'shipment-outcome';
type Notice = { [Kind in NoticeKind]: { kind: Kind; props: EmailProps<Kind> } }[NoticeKind];

/** Mails every operator and OPERATOR_EMAIL before a shipment that is not ready, and after each run. */
@Injectable()
export class OperatorNotices {
  constructor(
    private readonly statuses: ShipmentStatuses,
    private readonly stripe: StripeBacklog,
    private readonly operators: Operators,
    private readonly leavers: Leavers,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  /** Once in the three days before the shipment, and once more if its day comes with no approval. */
  async warnIfNotReady(transaction: EntityManager): Promise<void> {
    const now = this.clock.now();
    const { month } = this.clock.today();
    const timeLeft = shipmentTime(month).getTime() - now.getTime();
    if (timeLeft > WARNING_MS) return;

    const late = timeLeft <= 0;
    const shipment = await lockShipment(transaction, month);
    const noticeColumn = late ? 'reportedLateAt' : 'warnedAt';
    if (shipment[noticeColumn] || shipment.startedAt || (late && shipment.approvedAt)) return;

    const status = await this.statuses.of(month, transaction);
    const obstacles = shortfalls(status).map(({ text }) => text);
    const owed = expected(status);
    if (owed === 0 || obstacles.length === 0) return;
    const problems = obstacles.concat(belowPromise(status) ?? []);
    await transaction.update(Shipment, month, { [noticeColumn]: now });
    await this.mailOperators(transaction, {
      kind: 'shipment-not-ready',
      props: { ...monthProps(month), leaves: shipmentTimeInWords(month), late, owed, problems },
    });
  }

  async reportOutcome(transaction: EntityManager, run: Run, made: number): Promise<void> {
    const { month } = run;
    const status = await this.statuses.of(month, transaction);
    const { packages, owed, unmailable } = status;
    if (made === 0 && owed === 0 && (await leftBeforeRestore(transaction, run))) return;
    const missed = (await this.statuses.missed(month, 1, transaction)).count;
    const withoutStripe = (await this.stripe.read(transaction)).isDown;
    const problems = owed > 0 ? stockShortfalls(status).map(({ text }) => text) : [];
    const toAsk = await this.leavers.count('to-ask', transaction);
    await this.mailOperators(transaction, {
      kind: 'shipment-outcome',
      props: {
        ...monthProps(month),
        made,
        packages,
        owed,
        unmailable,
        toAsk,
        missed,
        withoutStripe,
        problems,
      },
    });
  }

  private async mailOperators(transaction: EntityManager, notice: Notice): Promise<void> {
    const recipients = await this.operators.mailboxes(transaction, this.settings.operatorEmail);
    for (const [to, personId] of recipients) await this.outbox.add(transaction, { ...notice, to, personId });
  }
}

const monthProps = (month: string): { month: string; name: string } => ({ month, name: monthName(month) });
