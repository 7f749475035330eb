import { Injectable } from '@nestjs/common';
import { And, DataSource, LessThan, MoreThanOrEqual, type EntityManager } from 'typeorm';
import { shipmentTime } from '../club/shipment-dates.js';
import { Clock } from '../config/clock.js';
import { firstServedMonth } from '../memberships/moves/first-month.js';
import { StripeBacklog } from '../memberships/stripe/stripe-backlog.service.js';
import { Partners, type PartnerDetails } from '../partners/partners.service.js';
import { SENT_CODES, Stock } from '../partners/stock/stock.service.js';
import { NOBODY_OWED, OwedMembers, type MissedMember, type OwedCounts } from './owed-members.service.js';
import { Package } from './package.entity.js';
import { Shipment, ShipmentPartner } from './shipment.entity.js';
import { stripeDeadline } from './stripe-wait.js';

export interface StockedPartner extends PartnerDetails {
  /** For a later month, what will be left once the earlier ones have had theirs. */
  inStock: number;
  /** The values of its cards in stock. Both are 0 when it has none. */
  leastCents: number;
  mostCents: number;
}

/** `unsent`: its run or its month has ended with no package. */
export type ShipmentState = 'draft' | 'approved' | 'sending' | 'sent' | 'unsent';

/** How a month's shipment stands today. Nobody is owed its package once the month is over. */
export interface ShipmentStatus extends OwedCounts {
  month: string;
  state: ShipmentState;
  /** Its day and hour have come. */
  due: boolean;
  partners: StockedPartner[];
  /** Packages made so far. */
  packages: number;
  /** Set while its run holds subscribers' packages because Stripe does not answer. */
  waitsForStripeUntil: Date | null;
  /** Its run has begun, and Stripe cannot be reached at all. */
  stripeIsDown: boolean;
}

/** The cards that a month's packages were made with. Replacements are not counted. */
export interface SentCards {
  month: string;
  partnerId: string;
  cards: number;
}

export interface PastShipment {
  month: string;
  state: ShipmentState;
  /** Those whose cards were sent, and those who are picked while the month lasts. */
  partnerIds: string[];
  packages: number;
}

export async function partnerIdsOf(manager: EntityManager, month: string): Promise<string[]> {
  const rows = await manager.find(ShipmentPartner, { where: { month }, order: { partnerId: 'ASC' } });
  return rows.map(({ partnerId }) => partnerId);
}

function stateOf(shipment: Shipment | null, packages: number, isOver: boolean): ShipmentState {
  const outcome = packages > 0 ? 'sent' : 'unsent';
  if (isOver) return outcome;
  if (!shipment?.approvedAt) return 'draft';
  if (shipment.sendingSince) return 'sending';
  return shipment.startedAt ? outcome : 'approved';
}

/** How many packages a month still has to make, as far as is known today. */
export const expected = ({ owed, renewing }: OwedCounts): number => owed + renewing;

/** Reads how shipments stand. It changes nothing. */
@Injectable()
export class ShipmentStatuses {
  constructor(
    private readonly database: DataSource,
    private readonly owedMembers: OwedMembers,
    private readonly partners: Partners,
    private readonly stock: Stock,
    private readonly stripe: StripeBacklog,
    private readonly clock: Clock,
  ) {}

  async of(month: string, manager: EntityManager = this.database.manager): Promise<ShipmentStatus> {
    const shipment = await manager.findOneBy(Shipment, { month });
    const isOver = month < this.clock.today().month;
    const chosen = await this.partners.byIds(manager, await partnerIdsOf(manager, month));
    const earlier = await this.lineupsBefore(manager, month);
    const packages = await manager.countBy(Package, { month });
    return {
      month,
      state: stateOf(shipment, packages, isOver),
      due: this.clock.now() >= shipmentTime(month),
      partners: await this.withStock(manager, chosen, month),
      packages,
      ...(await this.stripeStanding(manager, isOver ? null : shipment)),
      ...(isOver ? NOBODY_OWED : await this.owedMembers.count(manager, month, [...earlier.keys()])),
    };
  }

  /** The earliest shipment that a screen may ask for: this month's, unless a club that has moved in begins later. */
  firstMonth(): Promise<string> {
    return firstServedMonth(this.database.manager, this.clock.today().month);
  }

  /** Every partner, with what it could send in this month's shipment or, given no month, today. */
  async allPartners(month?: string): Promise<StockedPartner[]> {
    const { manager } = this.database;
    return this.withStock(manager, await this.partners.all(manager), month);
  }

  /** Every month that has partners, the latest first. */
  async list(): Promise<PastShipment[]> {
    const { manager } = this.database;
    const shipments = new Map((await manager.find(Shipment)).map((shipment) => [shipment.month, shipment]));
    const sent = await this.sentCards();
    const rows = await manager.query<Omit<PastShipment, 'state'>[]>(
      `SELECT month, array_agg(partner_id) AS "partnerIds",
         (SELECT count(*)::int FROM packages WHERE month = chosen.month) AS packages
       FROM shipment_partners AS chosen GROUP BY month ORDER BY month DESC`,
    );
    return rows.map(({ month, partnerIds, packages }) => {
      const isOver = month < this.clock.today().month;
      const senders = sent.filter((one) => one.month === month).map(({ partnerId }) => partnerId);
      return {
        month,
        state: stateOf(shipments.get(month) ?? null, packages, isOver),
        partnerIds: [...new Set([...senders, ...(isOver ? [] : partnerIds)])],
        packages,
      };
    });
  }

  hasSentAny(): Promise<boolean> {
    return this.database.manager.exists(Package);
  }

  /** For one month, or for all. */
  sentCards(month?: string): Promise<SentCards[]> {
    return this.database.query(
      `SELECT month, partner_id AS "partnerId", count(*)::int AS cards
       FROM packages JOIN cards ON package_id = packages.id JOIN (${SENT_CODES}) AS code ON code.id = cards.id
       WHERE replaces_id IS NULL AND ($1::text IS NULL OR month = $1) GROUP BY month, partner_id`,
      [month ?? null],
    );
  }

  /** Who went without the package of a month that is over. */
  async missed(
    month: string,
    limit: number,
    manager: EntityManager = this.database.manager,
  ): Promise<{ count: number; rows: MissedMember[] }> {
    if (month >= this.clock.today().month) return { count: 0, rows: [] };
    return this.owedMembers.missed(manager, month, limit);
  }

  /** The approved shipments, of this month and later, that have a paused or closed partner. */
  async blockedByPartners(manager: EntityManager): Promise<{ month: string; partner: PartnerDetails }[]> {
    const picked = await manager.query<{ month: string; partnerId: string }[]>(
      `SELECT month, partner_id AS "partnerId" FROM shipments JOIN shipment_partners USING (month)
       WHERE approved_at IS NOT NULL AND month >= $1 ORDER BY month`,
      [this.clock.today().month],
    );
    const partners = await this.partners.byIds(
      manager,
      picked.map(({ partnerId }) => partnerId),
    );
    return picked.flatMap(({ month, partnerId }) => {
      const partner = partners.find(({ id, state }) => id === partnerId && state !== 'active');
      return partner ? [{ month, partner }] : [];
    });
  }

  private async stripeStanding(
    manager: EntityManager,
    shipment: Shipment | null,
  ): Promise<Pick<ShipmentStatus, 'waitsForStripeUntil' | 'stripeIsDown'>> {
    const hasRun = Boolean(shipment?.sendingSince ?? shipment?.startedAt);
    const backlog = hasRun ? await this.stripe.read(manager) : undefined;
    const deadline = shipment?.sendingSince && stripeDeadline(shipment.month, shipment.sendingSince);
    const waits = backlog?.state === 'failing' && deadline && this.clock.now() < deadline;
    return { waitsForStripeUntil: waits ? deadline : null, stripeIsDown: backlog?.isDown ?? false };
  }

  /** The partners' ids, by month, of the shipments that can still make packages before this month's. */
  async lineupsBefore(manager: EntityManager, month: string): Promise<Map<string, string[]>> {
    const rows = await manager.find(ShipmentPartner, {
      where: { month: And(MoreThanOrEqual(this.clock.today().month), LessThan(month)) },
      order: { month: 'ASC' },
    });
    const lineups = new Map<string, string[]>();
    for (const row of rows) lineups.set(row.month, [...(lineups.get(row.month) ?? []), row.partnerId]);
    return lineups;
  }

  /** How many of each of these partners' codes earlier shipments have yet to take. */
  private async spokenFor(
    manager: EntityManager,
    ids: string[],
    month: string,
  ): Promise<Map<string, number>> {
    const taken = new Map<string, number>();
    const earlier: string[] = [];
    for (const [one, lineup] of await this.lineupsBefore(manager, month)) {
      if (lineup.some((id) => ids.includes(id))) {
        const packages = expected(await this.owedMembers.count(manager, one, earlier));
        for (const id of lineup) taken.set(id, (taken.get(id) ?? 0) + packages);
      }
      earlier.push(one);
    }
    return taken;
  }

  /** Counts neither a code that will be too near its last day by then, nor one that an earlier shipment needs. */
  private async withStock(
    manager: EntityManager,
    partners: PartnerDetails[],
    month?: string,
  ): Promise<StockedPartner[]> {
    const now = this.clock.now();
    const day = month && shipmentTime(month) > now ? shipmentTime(month) : now;
    const ids = partners.map(({ id }) => id);
    const stock = await this.stock.available(manager, ids, day);
    const taken = month ? await this.spokenFor(manager, ids, month) : new Map<string, number>();
    // Earlier shipments take the codes that expire soonest, which this one could not have used.
    const today = taken.size > 0 ? await this.stock.available(manager, ids, now) : stock;
    return partners.map((partner) => {
      const { count = 0, leastCents = 0, mostCents = 0 } = stock.get(partner.id) ?? {};
      const left = (today.get(partner.id)?.count ?? 0) - (taken.get(partner.id) ?? 0);
      return { ...partner, inStock: Math.max(0, Math.min(count, left)), leastCents, mostCents };
    });
  }
}
