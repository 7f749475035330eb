import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Operators } from '../../auth/operators/operators.service.js';
import { Clock } from '../../config/clock.js';
import { Settings } from '../../config/settings.js';
import { DataKey } from '../../database/data-key.js';
import { LateProps } from '../../mail/late-props.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { CODE_DIGESTS } from '../../partners/stock/lost-codes.service.js';
import { holderDigest, writeReceipt, type ReceiptPackage } from './receipt-file.js';
import { ReceiptWitness } from './receipt-witness.service.js';
import { Receipt } from './receipt.entity.js';

/**
 * Mails operators a signed record of who got which cards. It is added in the transaction that hands them out, and
 * leaves ahead of them, so a run that is cut short has its receipts too. The caller holds `lockEveryone`.
 */
@Injectable()
export class Receipts {
  constructor(
    private readonly database: DataSource,
    private readonly operators: Operators,
    private readonly outbox: Outbox,
    private readonly dataKey: DataKey,
    private readonly settings: Settings,
    private readonly clock: Clock,
    witness: ReceiptWitness,
    lateProps: LateProps,
  ) {
    lateProps.register('receipt', async ({ props }) => {
      const receipt = await database.manager.findOneByOrFail(Receipt, { id: props.id });
      await witness.remember(receipt);
      return { ...props, file: await this.fileOf(receipt) };
    });
  }

  async issue(transaction: EntityManager, cardIds: string[]): Promise<void> {
    if (cardIds.length === 0) return;
    const previous = await newestReceipt(transaction);
    const props = { id: randomUUID(), number: (previous?.number ?? 0) + 1, cards: cardIds.length };
    await transaction.insert(Receipt, {
      id: props.id,
      number: props.number,
      state: 'settled',
      previousId: previous?.id,
      cardIds,
      issuedAt: this.clock.now(),
    });
    for (const [to, personId] of await this.operators.mailboxes(transaction, this.settings.operatorEmail))
      await this.outbox.add(transaction, { kind: 'receipt', to, personId, props });
  }

  private async fileOf({ id, number, previousId, issuedAt, cardIds }: Receipt): Promise<string> {
    const rows = await this.database.query<(Omit<ReceiptPackage, 'holder'> & { email: string | null })[]>(
      `SELECT packages.id, month, to_json(packages.created_at) AS "madeAt", person_id AS "personId", email,
         json_strip_nulls(json_agg(json_build_object('code', code.digest, 'replaces', old.digest,
           'carried', (SELECT cents FROM redemptions WHERE card_id = cards.id AND kind = 'carried')))) AS cards
       FROM cards JOIN packages ON packages.id = package_id LEFT JOIN people ON people.id = person_id
       JOIN (${CODE_DIGESTS}) AS code ON code.id = cards.id LEFT JOIN (${CODE_DIGESTS}) AS old ON old.id = replaces_id
       WHERE cards.id = ANY($1) GROUP BY packages.id, email`,
      [cardIds],
    );
    const packages = rows.map(({ email, ...row }) => ({
      ...row,
      holder: email && holderDigest(this.dataKey, email),
    }));
    return writeReceipt(this.dataKey, {
      id,
      number,
      previousId,
      issuedAt: issuedAt?.toISOString() ?? '',
      packages,
    });
  }
}

export async function newestReceipt(
  manager: EntityManager,
): Promise<Pick<Receipt, 'id' | 'number'> | undefined> {
  return (
    await manager.find(Receipt, { select: { id: true, number: true }, order: { number: 'DESC' }, take: 1 })
  )[0];
}
