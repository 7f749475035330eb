import { Injectable } from '@nestjs/common';
import { Any, MoreThan, type EntityManager } from 'typeorm';
import { LedgerRow } from './ledger/ledger-row.entity.js';
import { Ledger } from './ledger/ledger.service.js';
import { unusedMonthsOf } from './ledger/unused-months.js';
import { Memberships, type MonthsByHand } from './memberships.service.js';

/** The months of gifts in the ledger, by their source. Whoever changes them holds the recipient's lock. */
@Injectable()
export class GiftMonths {
  constructor(
    private readonly memberships: Memberships,
    private readonly ledger: Ledger,
  ) {}

  /** It needs no free place, and a subscriber's renewal waits until the months are used. */
  async add(
    transaction: EntityManager,
    personId: string,
    gift: Pick<LedgerRow, 'source' | 'months' | 'isTest'> & Pick<MonthsByHand, 'at' | 'quietly'>,
  ): Promise<void> {
    await this.memberships.addMonths(transaction, personId, { ...gift, reason: '', kind: 'gift' });
    const { id } = await this.memberships.findOrAdd(transaction, personId);
    await this.memberships.putOffRenewal(transaction, id);
  }

  /** A gift with no month left is missing from the map. */
  async unused(manager: EntityManager, sources: string[]): Promise<Map<string, number>> {
    const rows = await manager.findBy(LedgerRow, { source: Any(sources) });
    const unused = await unusedMonthsOf(
      manager,
      rows.map(({ membershipId }) => membershipId),
    );
    return new Map(unused.map(({ source, months }) => [source, months]));
  }

  /** How many packages its recipient has had after `instant`. None for a gift that is not accepted. */
  async packagesAfter(manager: EntityManager, source: string, instant: Date): Promise<number> {
    const added = await manager.findOneBy(LedgerRow, { source });
    if (!added) return 0;
    const { membershipId } = added;
    return manager.countBy(LedgerRow, { membershipId, kind: 'package', at: MoreThan(instant) });
  }

  /** Gives how many were still unused. */
  async takeBack(
    transaction: EntityManager,
    source: string,
    kind: 'refund' | 'dispute',
    at?: Date,
  ): Promise<number> {
    const added = await transaction.findOneByOrFail(LedgerRow, { source });
    if (await transaction.existsBy(LedgerRow, { reverses: source })) return 0;
    const months = await this.ledger.takeBack(transaction, added, kind, at);
    await this.memberships.putOffRenewal(transaction, added.membershipId);
    return months;
  }
}
