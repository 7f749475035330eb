import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Conflict } from '../../club/errors.js';
import { DataKey } from '../../database/data-key.js';
import { Hold } from '../../database/restores/hold.service.js';
import { chargeLate, type LostPackage } from '../../memberships/ledger/late-charges.js';
import { CLUB_CODES } from '../../partners/stock/club-codes.js';
import { CODE_DIGESTS, LostCodes } from '../../partners/stock/lost-codes.service.js';
import { lockEveryone, lockPeople } from '../../people/locks.js';
import { holderDigest, type ReceiptContents, type ReceiptPackage } from './receipt-file.js';
import { awaitReceipts } from './receipt-witness.service.js';
import { Receipt } from './receipt.entity.js';

export const hasHolder = (one: ReceiptPackage): one is ReceiptPackage & LostPackage => one.personId !== null;

type Listener = (transaction: EntityManager, packages: LostPackage[]) => Promise<void>;

/** Puts back, from receipts, the packages and cards that a restore took out. Recording one again changes nothing. */
@Injectable()
export class LostPackages {
  private readonly listeners: Listener[] = [];

  constructor(
    private readonly lostCodes: LostCodes,
    private readonly hold: Hold,
    private readonly dataKey: DataKey,
  ) {}

  /** Lets a higher module put back months that these packages show their holders to have had. */
  beforeCharging(listener: Listener): void {
    this.listeners.push(listener);
  }

  async takeBack(transaction: EntityManager, contents: ReceiptContents): Promise<void> {
    const { id, number, previousId, packages } = contents;
    if (!(await this.hold.lock(transaction)))
      throw new Conflict('Nothing changed', 'The club is not on hold, so it takes no receipt.');
    await awaitReceipts(transaction, [
      { id, number },
      ...(previousId ? [{ id: previousId, number: number - 1 }] : []),
    ]);
    const taken = {
      state: 'taken-back',
      previousId,
      packages,
      issuedAt: new Date(contents.issuedAt),
    } as const;
    if (!(await transaction.update(Receipt, { id, state: 'awaited' }, taken)).affected)
      throw new Conflict('Nothing changed', `The club has receipt ${number} already.`);
    await this.record(transaction, taken);
  }

  takenBack(manager: EntityManager): Promise<Receipt[]> {
    return manager.find(Receipt, { where: { state: 'taken-back' }, order: { number: 'ASC' } });
  }

  /** The packages of every receipt that was taken back, each with its holder as the club knows them now. */
  async all(manager: EntityManager): Promise<ReceiptPackage[]> {
    const receipts = await this.takenBack(manager);
    return this.withHolders(
      manager,
      receipts.flatMap(({ packages }) => packages ?? []),
    );
  }

  /** The digests of their codes that the club does not have, since they were added after the backup. */
  async unknownCodes(manager: EntityManager, packages: ReceiptPackage[]): Promise<string[]> {
    const rows = await manager.query<{ digest: string }[]>(
      `SELECT unnest($1::text[]) AS digest EXCEPT SELECT digest FROM (${CODE_DIGESTS}) AS known`,
      [codesIn(packages)],
    );
    return rows.map(({ digest }) => digest);
  }

  /** At the hold's end, by when people, payments and codes may have been entered again. */
  async settle(transaction: EntityManager): Promise<void> {
    for (const receipt of await this.takenBack(transaction)) await this.record(transaction, receipt);
    await this.lostCodes.markSpent(
      transaction,
      await this.unknownCodes(transaction, await this.all(transaction)),
    );
  }

  /** Once nothing more is to be done with them. */
  async forget(transaction: EntityManager): Promise<void> {
    await transaction.query(
      `UPDATE receipts SET state = 'settled', packages = NULL WHERE state <> 'settled'`,
    );
  }

  /** Packages whose cards are not known. */
  async recordBare(transaction: EntityManager, packages: LostPackage[]): Promise<void> {
    await this.addPackages(
      transaction,
      packages.map((one) => ({ ...one, holder: null, cards: [] })),
    );
  }

  private async record(
    transaction: EntityManager,
    receipt: Pick<Receipt, 'packages' | 'issuedAt'>,
  ): Promise<void> {
    if (!receipt.packages || !receipt.issuedAt) return;
    await lockEveryone(transaction);
    const packages = await this.withHolders(transaction, receipt.packages);
    await this.addPackages(transaction, packages);
    await this.lostCodes.markSent(transaction, codesIn(packages), receipt.issuedAt);
    await this.addCards(transaction, packages, receipt.issuedAt);
  }

  private async addPackages(transaction: EntityManager, packages: ReceiptPackage[]): Promise<void> {
    const withHolders = packages.filter(hasHolder);
    await lockPeople(
      transaction,
      withHolders.map(({ personId }) => personId),
    );
    await transaction.query(
      'INSERT INTO shipments (month) SELECT DISTINCT unnest($1::text[]) ON CONFLICT DO NOTHING',
      [packages.map(({ month }) => month)],
    );
    // Someone who has the month's package under another id, from before an earlier restore, keeps that one.
    await transaction.query(
      `INSERT INTO packages (id, person_id, month, created_at)
       SELECT * FROM jsonb_to_recordset($1) AS given (id uuid, "personId" uuid, month text, "madeAt" timestamptz)
       WHERE NOT EXISTS (SELECT FROM packages WHERE person_id = "personId" AND packages.month = given.month)
       ON CONFLICT (id) DO UPDATE SET person_id = excluded.person_id WHERE packages.person_id IS NULL`,
      [JSON.stringify(packages)],
    );
    for (const listener of this.listeners) await listener(transaction, withHolders);
    await chargeLate(transaction, withHolders);
  }

  private async addCards(transaction: EntityManager, packages: ReceiptPackage[], at: Date): Promise<void> {
    const cards = JSON.stringify(
      packages.flatMap(({ id, personId, month, cards }) =>
        cards.map((card) => ({ id, personId, month, ...card })),
      ),
    );
    const given = `jsonb_to_recordset($1) AS given (id uuid, "personId" uuid, month text, code text, replaces text, carried int)
      JOIN (${CODE_DIGESTS}) AS code ON code.digest = given.code`;
    await transaction.query(
      `INSERT INTO cards (id, package_id)
       SELECT code.id, coalesce((SELECT id FROM packages WHERE person_id = "personId" AND month = given.month), given.id)
       FROM ${given} ON CONFLICT DO NOTHING`,
      [cards],
    );
    await transaction.query(
      `WITH replaced AS (
         UPDATE cards SET replaced_at = $2 FROM ${given} JOIN (${CODE_DIGESTS}) AS old ON old.digest = replaces
         WHERE cards.id = old.id AND replaced_at IS NULL RETURNING old.id AS old_id, code.id AS new_id
       )
       UPDATE cards SET replaces_id = old_id FROM replaced WHERE id = new_id`,
      [cards, at],
    );
    await transaction.query(
      `INSERT INTO redemptions (card_id, partner_id, number, kind, cents, balance_cents, at)
       SELECT code.id, partner_id, 1, 'carried', carried, value_cents - carried, $2
       FROM ${given} JOIN (${CLUB_CODES}) AS made ON made.id = code.id WHERE carried > 0 ON CONFLICT DO NOTHING`,
      [cards, at],
    );
  }

  /** Someone who came after the backup has another id by now, or is not known at all. */
  private async withHolders(manager: EntityManager, packages: ReceiptPackage[]): Promise<ReceiptPackage[]> {
    const known = await manager.query<{ id: string }[]>('SELECT id FROM people WHERE id = ANY($1)', [
      packages.map(({ personId }) => personId),
    ]);
    const ids = new Set(known.map(({ id }) => id));
    const isLost = ({ personId }: ReceiptPackage): boolean => personId !== null && !ids.has(personId);
    if (!packages.some(isLost)) return packages;

    const people = await manager.query<{ id: string; email: string }[]>('SELECT id, email FROM people');
    const byDigest = new Map(people.map(({ id, email }) => [holderDigest(this.dataKey, email), id]));
    return packages.map((one) =>
      isLost(one) ? { ...one, personId: byDigest.get(one.holder ?? '') ?? null } : one,
    );
  }
}

const codesIn = (packages: ReceiptPackage[]): string[] =>
  packages.flatMap(({ cards }) => cards.map(({ code }) => code));
