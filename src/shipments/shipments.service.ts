import { Injectable } from '@nestjs/common';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { Conflict } from '../club/errors.js';
import { lineupSeen } from '../club/lineup.js';
import { monthAndYear, shipmentTime } from '../club/shipment-dates.js';
import { Clock } from '../config/clock.js';
import { Hold } from '../database/restores/hold.service.js';
import { LongWork } from '../jobs/long-work.service.js';
import { PackageDates } from '../memberships/due/package-dates.service.js';
import { StripeConnections } from '../memberships/stripe/stripe-connections.service.js';
import { Partners } from '../partners/partners.service.js';
import { Stock } from '../partners/stock/stock.service.js';
import { fingerprint, refuseIfChanged } from '../web/forms/seen.js';
import { OwedMembers } from './owed-members.service.js';
import { partnerIdsOf, ShipmentStatuses, type ShipmentStatus } from './shipment-statuses.service.js';
import { Shipment, ShipmentPartner } from './shipment.entity.js';
import { wholePackages } from './shortfalls.js';

export const SENDING = 'shipments';

export type SendNowResult = 'started' | 'already-sending' | 'nobody-owed';

export interface SendNowOrder {
  /** Also to those who joined, resumed or paid by hand after the hour. */
  withNewcomers: boolean;
  /** The `lineupSeen` of the operator's page. A script may leave it empty. */
  seen: string;
}

/** Gives the month's shipment, which nobody else can change or send until the transaction ends. */
export async function lockShipment(transaction: EntityManager, month: string): Promise<Shipment> {
  await transaction.query('INSERT INTO shipments (month) VALUES ($1) ON CONFLICT DO NOTHING', [month]);
  return transaction.findOneOrFail(Shipment, { where: { month }, lock: { mode: 'for_no_key_update' } });
}

/** Saving partners withdraws the approval, so an old tab must not do it over a choice that it never showed. */
export const lineupFingerprint = ({ partners, state }: ShipmentStatus): string =>
  fingerprint(partners.map(({ id }) => id).sort(), state === 'draft');

const sameIds = (some: string[], others: string[]): boolean =>
  some.every((id) => others.includes(id)) && others.every((id) => some.includes(id));

/** What an operator decides about a month. `ShipmentRuns` does the work. */
@Injectable()
export class Shipments {
  constructor(
    private readonly statuses: ShipmentStatuses,
    private readonly partners: Partners,
    private readonly stock: Stock,
    private readonly owedMembers: OwedMembers,
    private readonly packageDates: PackageDates,
    private readonly stripe: StripeConnections,
    private readonly longWork: LongWork,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {}

  /** Other partners need a new approval. Packages that have left keep their cards. */
  async choosePartners(
    transaction: EntityManager,
    month: string,
    partnerIds: string[],
    seen = '',
  ): Promise<boolean> {
    await this.lockUnlessOver(transaction, month);
    refuseIfChanged(seen, lineupFingerprint(await this.statuses.of(month, transaction)), {
      text: 'Nothing was saved: this shipment’s partners or its approval have changed meanwhile.',
    });
    if (sameIds(partnerIds, await partnerIdsOf(transaction, month))) return false;
    const chosen = await this.partners.byIds(transaction, partnerIds);
    if (chosen.length < new Set(partnerIds).size) {
      throw new Conflict('Not saved', 'One of those partners does not exist. Reload, and pick again.');
    }
    const inactive = chosen.find(({ state }) => state !== 'active');
    if (inactive)
      throw new Conflict('Not saved', `${inactive.name} is ${inactive.state}. Pick another partner.`);

    await transaction.delete(ShipmentPartner, { month });
    await transaction.insert(
      ShipmentPartner,
      chosen.map(({ id }) => ({ month, partnerId: id })),
    );
    await this.withdrawApproval(transaction, month);
    return true;
  }

  /** Once its day has come, an approved shipment leaves at once. */
  async approve(transaction: EntityManager, month: string, seen: string): Promise<boolean> {
    const shipment = await this.lockUnlessOver(transaction, month);
    refuseIfChanged(seen, lineupSeen(await chosenPartners(transaction, month)), {
      text: 'Nothing was approved: the partners have changed.',
    });
    if (shipment.approvedAt) return false;
    await transaction.update(Shipment, month, { approvedAt: this.clock.now() });
    if (this.isDue(month)) await this.startRun(transaction, shipment);
    return true;
  }

  /** Also stops a run, after the batch that it is making. */
  async withdrawApproval(transaction: EntityManager, month: string): Promise<boolean> {
    const approved = { month, approvedAt: Not(IsNull()) };
    const { affected } = await transaction.update(Shipment, approved, {
      approvedAt: null,
      sendingSince: null,
    });
    await this.packageDates.dropSendNowHour(transaction, month);
    return affected === 1;
  }

  /** Sends this month's package to whoever is still owed it, which approves the shipment too. */
  async sendNow(
    transaction: EntityManager,
    month: string,
    { withNewcomers, seen }: SendNowOrder,
  ): Promise<SendNowResult> {
    if (month > this.clock.today().month) {
      throw new Conflict(
        'Not sent',
        `It is not ${monthAndYear(month)} yet. Approve it, and it leaves on its day.`,
      );
    }
    const shipment = await this.lockUnlessOver(transaction, month);
    const partnerIds = await chosenPartners(transaction, month);

    const status = await this.statuses.of(month, transaction);
    const { unmailable, partners } = status;
    const newcomers = withNewcomers ? status.newcomers : 0;
    if (shipment.sendingSince && newcomers === 0) return 'already-sending';
    const owed = status.owed + newcomers;
    if (owed + unmailable === 0) return 'nobody-owed';
    const empty = partners.find(({ inStock }) => inStock === 0);
    if (empty)
      throw new Conflict('Not sent', `${empty.name} has no card to send, so no package would be whole.`);
    const packages = wholePackages(status, owed);
    refuseIfChanged(seen, lineupSeen(partnerIds, packages), {
      text: `Nothing was sent: the partners have changed, or the number of packages, which is now ${packages}.`,
    });

    await transaction.update(Shipment, month, { approvedAt: shipment.approvedAt ?? this.clock.now() });
    if (newcomers > 0 || !this.isDue(month)) {
      await this.packageDates.addSendNowHour(transaction, month, this.clock.now());
    }
    await this.startRun(transaction, shipment);
    return 'started';
  }

  /** For a month whose packages are made with no run, and so with no mail. */
  async markSent(transaction: EntityManager, month: string): Promise<void> {
    const at = shipmentTime(month);
    await transaction.update(Shipment, month, { approvedAt: at, startedAt: at });
  }

  /** Starts this month's approved shipment at its hour, and again whenever it can reach someone whom it missed. */
  async startDue(transaction: EntityManager): Promise<void> {
    const { month } = this.clock.today();
    const shipment = await transaction.findOne(Shipment, {
      where: { month, approvedAt: Not(IsNull()), sendingSince: IsNull() },
      lock: { mode: 'for_no_key_update' },
    });
    if (!shipment) return;
    const isFirstRun = this.isDue(month) && !shipment.startedAt;
    if (isFirstRun || (await this.canCatchUp(transaction, month))) await this.startRun(transaction, shipment);
  }

  private async canCatchUp(transaction: EntityManager, month: string): Promise<boolean> {
    if (!(await this.owedMembers.isAnyoneWaiting(transaction, month))) return false;
    const stock = await this.stock.available(transaction, await partnerIdsOf(transaction, month));
    return stock.size > 0 && [...stock.values()].every(({ count }) => count > 0);
  }

  private async startRun(transaction: EntityManager, shipment: Shipment): Promise<void> {
    await this.hold.refuse(transaction, 'Sending cards');
    const { month, startedAt, sendingSince } = shipment;
    const now = this.clock.now();
    await transaction.update(Shipment, month, {
      sendingSince: sendingSince ?? now,
      startedAt: startedAt ?? (this.isDue(month) ? now : null),
    });
    // The run waits until this, and every event before it, has been taken in.
    await this.stripe.reconcileNow(transaction);
    await this.longWork.request(transaction, SENDING);
  }

  private isDue(month: string): boolean {
    return this.clock.now() >= shipmentTime(month);
  }

  private lockUnlessOver(transaction: EntityManager, month: string): Promise<Shipment> {
    if (month < this.clock.today().month) {
      throw new Conflict(
        'That month is over',
        'Members who had no package in it have kept their paid month.',
      );
    }
    return lockShipment(transaction, month);
  }
}

async function chosenPartners(transaction: EntityManager, month: string): Promise<string[]> {
  const partnerIds = await partnerIdsOf(transaction, month);
  if (partnerIds.length === 0) throw new Conflict('No partners yet', 'Pick this month’s partners first.');
  return partnerIds;
}
