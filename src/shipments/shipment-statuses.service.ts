import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { shipmentTime } from '../club/shipment-dates.js';
import { Clock } from '../config/clock.js';
import { Partners, type PartnerDetails } from '../partners/partners.service.js';
import { Stock } from '../partners/stock/stock.service.js';
import { OwedMembers, type OwedCounts } from './owed-members.service.js';
import { Package } from './package.entity.js';
import { Shipment, ShipmentPartner } from './shipment.entity.js';

export interface StockedPartner extends PartnerDetails {
  inStock: number;
  /** The values of its cards in stock. Both are 0 when it has none. */
  leastCents: number;
  mostCents: number;
}

export type ShipmentState = 'draft' | 'approved' | 'sending' | 'sent';

/** How a month's shipment stands today. Nobody is owed its package once the month is over. */
export interface ShipmentStatus extends OwedCounts {
  month: string;
  state: ShipmentState;
  /** Its day and hour have come. */
  due: boolean;
  partners: StockedPartner[];
  /** Packages made so far. */
  packages: number;
}

export interface PastShipment {
  month: string;
  state: ShipmentState;
  partnerIds: string[];
  packages: number;
}

export async function partnerIdsOf(manager: EntityManager, month: string): Promise<string[]> {
  const rows = await manager.find(ShipmentPartner, { where: { month }, order: { partnerId: 'ASC' } });
  return rows.map(({ partnerId }) => partnerId);
}

function stateOf(shipment: Shipment | null): ShipmentState {
  if (!shipment?.approvedAt) return 'draft';
  if (shipment.sendingSince) return 'sending';
  return shipment.startedAt ? 'sent' : 'approved';
}

/** Reads how shipments stand. It changes nothing. */
@Injectable()
export class ShipmentStatuses {
  constructor(
    private readonly database: DataSource,
    private readonly owedMembers: OwedMembers,
    private readonly partners: Partners,
    private readonly stock: Stock,
    private readonly clock: Clock,
  ) {}

  async of(month: string, manager: EntityManager = this.database.manager): Promise<ShipmentStatus> {
    const shipment = await manager.findOneBy(Shipment, { month });
    const chosen = await this.partners.byIds(manager, await partnerIdsOf(manager, month));
    return {
      month,
      state: stateOf(shipment),
      due: this.clock.now() >= shipmentTime(month),
      partners: await this.withStock(manager, chosen, month),
      packages: await manager.countBy(Package, { month }),
      ...(month < this.clock.today().month
        ? { owed: 0, unmailable: 0, demoMembers: 0, realMembers: 0 }
        : await this.owedMembers.count(manager, month)),
    };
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
    const rows = await manager.query<Omit<PastShipment, 'state'>[]>(
      `SELECT month, array_agg(partner_id) AS "partnerIds",
         (SELECT count(*)::int FROM packages WHERE month = chosen.month) AS packages
       FROM shipment_partners AS chosen GROUP BY month ORDER BY month DESC`,
    );
    return rows.map((row) => ({ ...row, state: stateOf(shipments.get(row.month) ?? null) }));
  }

  /** A code that will have expired by the shipment's day is not counted. */
  private async withStock(
    manager: EntityManager,
    partners: PartnerDetails[],
    month?: string,
  ): Promise<StockedPartner[]> {
    const now = this.clock.now();
    const day = month && shipmentTime(month) > now ? shipmentTime(month) : now;
    const ids = partners.map(({ id }) => id);
    const stock = await this.stock.available(manager, ids, day);
    return partners.map((partner) => {
      const { count = 0, leastCents = 0, mostCents = 0 } = stock.get(partner.id) ?? {};
      return { ...partner, inStock: count, leastCents, mostCents };
    });
  }
}
