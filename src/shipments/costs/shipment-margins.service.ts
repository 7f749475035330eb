import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { MarginView } from '../../../views/components/desk/shipments/margin.js';
import { shipmentTime } from '../../club/shipment-dates.js';
import { Clock } from '../../config/clock.js';
import { expectedEarnings } from '../../memberships/ledger/expected-earnings.js';
import { BatchCosts } from '../../partners/costs/batch-costs.service.js';
import { OwedMembers } from '../owed-members.service.js';
import { expected, ShipmentStatuses, type ShipmentStatus } from '../shipment-statuses.service.js';
import { wholePackages } from '../shortfalls.js';

/** What the packages that a shipment has yet to make will cost and earn. */
@Injectable()
export class ShipmentMargins {
  constructor(
    private readonly database: DataSource,
    private readonly statuses: ShipmentStatuses,
    private readonly owedMembers: OwedMembers,
    private readonly batchCosts: BatchCosts,
    private readonly clock: Clock,
  ) {}

  /** For as many as there is stock for. Null when that is none. */
  async forecast(status: ShipmentStatus): Promise<MarginView | null> {
    const { manager } = this.database;
    const { month, partners } = status;
    const packages = wholePackages(status, expected(status));
    if (packages === 0) return null;

    const day = status.due ? this.clock.now() : shipmentTime(month);
    const costs = [];
    for (const { id, inStock } of partners)
      costs.push(await this.batchCosts.ofNext(id, packages, { day, left: inStock }));
    const earlier = [...(await this.statuses.lineupsBefore(manager, month)).keys()];
    return {
      packages,
      cost: {
        cents: costs.reduce((sum, { cents }) => sum + cents, 0),
        unknown: costs.reduce((sum, { unknown }) => sum + unknown, 0),
      },
      dependsOnSpending: costs.some(({ isRedeemed }) => isRedeemed),
      earnedCents: await expectedEarnings(
        manager,
        await this.owedMembers.expected(manager, month, earlier, packages),
      ),
    };
  }
}
