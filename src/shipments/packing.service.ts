import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Ledger } from '../memberships/ledger/ledger.service.js';
import { Stock } from '../partners/stock/stock.service.js';
import type { OwedMember } from './owed-members.service.js';
import { Receipts } from './receipts/receipts.service.js';
import { partnerIdsOf } from './shipment-statuses.service.js';

export interface NewPackage {
  id: string;
  member: OwedMember;
}

/** Makes packages and their receipt, with a fixed number of statements however many there are. */
@Injectable()
export class Packing {
  constructor(
    private readonly stock: Stock,
    private readonly ledger: Ledger,
    private readonly receipts: Receipts,
  ) {}

  /**
   * Gives each of these locked members a card from every partner, for one paid month. It goes in their order
   * and stops where any partner's stock ends, so nobody has part of a package.
   */
  async pack(
    transaction: EntityManager,
    month: string,
    members: OwedMember[],
    at: Date,
  ): Promise<NewPackage[]> {
    const partnerIds = await partnerIdsOf(transaction, month);
    const count = await this.stock.enoughFor(transaction, partnerIds, members.length, at);
    if (count === 0) return [];

    const packages = members.slice(0, count).map((member) => ({ id: randomUUID(), member }));
    const [ids, personIds] = [packages.map(({ id }) => id), packages.map(({ member }) => member.id)];
    await transaction.query(
      `INSERT INTO packages (id, person_id, month, created_at)
       SELECT id, person_id, $3, $4 FROM unnest($1::uuid[], $2::uuid[]) AS made (id, person_id)`,
      [ids, personIds, month, at],
    );
    const cardIds: string[] = [];
    for (const partnerId of partnerIds) {
      const codeIds = await this.stock.take(transaction, partnerId, count, at);
      // Throwing undoes the whole batch, which is then made again from what stock is left.
      if (codeIds.length < count) throw new Error('Codes were withdrawn while they were being packed');
      await transaction.query(
        'INSERT INTO cards (id, package_id) SELECT * FROM unnest($1::uuid[], $2::uuid[])',
        [codeIds, ids],
      );
      cardIds.push(...codeIds);
    }
    await this.receipts.issue(transaction, cardIds);
    await this.ledger.useMonths(
      transaction,
      packages.map(({ id, member }) => ({ personId: member.id, packageId: id })),
      at,
    );
    await transaction.query('DELETE FROM skipped_members WHERE person_id = ANY($1)', [personIds]);
    return packages;
  }
}
