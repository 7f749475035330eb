import { Injectable } from '@nestjs/common';
import { IsNull, type EntityManager } from 'typeorm';
import { counted } from '../../club/counted.js';
import { Conflict } from '../../club/errors.js';
import { money } from '../../club/money.js';
import { Clock } from '../../config/clock.js';
import { KeyLoss, type KeyLossStep } from '../../database/key-loss.service.js';
import { SetAside, type SetAsideCause } from './set-aside.entity.js';
import { inStockOn, UNREADABLE } from './stock.service.js';

export interface PartnerStock {
  partnerId: string;
  name: string;
  count: number;
  cents: number;
}

export interface OpenSetAside extends PartnerStock, Pick<SetAside, 'id' | 'cause'> {
  /** The club made all of those codes, and can make more. */
  madeByClub: boolean;
}

/** For other modules to join: `id, digest`. A digest names a code without giving it away. */
export const CODE_DIGESTS = 'SELECT id, digest FROM card_codes WHERE withdrawn_at IS NULL';

export const READABLE_CODES = `SELECT id FROM card_codes WHERE code <> '${UNREADABLE}'`;

const SUMS = 'count(value_cents)::int AS count, coalesce(sum(value_cents), 0)::float8 AS cents';

/** What a restore or a lost data key does to the stock. */
@Injectable()
export class LostCodes implements KeyLossStep {
  constructor(
    private readonly clock: Clock,
    keyLoss: KeyLoss,
  ) {
    keyLoss.addStep(this);
  }

  inStock(manager: EntityManager): Promise<PartnerStock[]> {
    return manager.query(
      `SELECT partners.id AS "partnerId", name, ${SUMS} FROM partners JOIN card_codes ON partner_id = partners.id
       WHERE ${inStockOn('$1')} GROUP BY partners.id ORDER BY name`,
      [this.clock.today().date],
    );
  }

  /** For codes that a receipt shows to have left. */
  async markSent(transaction: EntityManager, digests: string[], at: Date): Promise<void> {
    await transaction.query(
      'UPDATE card_codes SET sent_at = $2 WHERE digest = ANY($1) AND sent_at IS NULL AND withdrawn_at IS NULL',
      [digests, at],
    );
  }

  /** For codes that have left, and that the club no longer has. */
  async markSpent(transaction: EntityManager, digests: string[]): Promise<void> {
    await transaction.query('INSERT INTO spent_codes SELECT unnest($1::text[]) ON CONFLICT DO NOTHING', [
      digests,
    ]);
  }

  /** Any code in stock may have left: a shipment's partners can be changed, and a replacement can be anyone's. */
  async setAsideAfterRestore(transaction: EntityManager): Promise<void> {
    const partnerIds = (await this.inStock(transaction)).map(({ partnerId }) => partnerId);
    await this.markSpent(transaction, await this.setAside(transaction, 'restore', partnerIds));
  }

  /** Those about which the partner has still to be asked. */
  unsettled(manager: EntityManager): Promise<OpenSetAside[]> {
    return manager.query(
      `SELECT set_asides.id, cause, partners.id AS "partnerId", name, ${SUMS},
         coalesce(bool_and(made_by_club), false) AS "madeByClub"
       FROM set_asides JOIN partners ON partners.id = set_asides.partner_id
       LEFT JOIN card_codes ON set_aside_id = set_asides.id LEFT JOIN code_batches ON code_batches.id = batch_id
       WHERE settled_at IS NULL GROUP BY set_asides.id, partners.id ORDER BY name, at`,
    );
  }

  /** Gives it, or nothing when it was settled already. */
  async settle(transaction: EntityManager, id: string): Promise<OpenSetAside | undefined> {
    const open = (await this.unsettled(transaction)).find((one) => one.id === id);
    const change = await transaction.update(
      SetAside,
      { id, settledAt: IsNull() },
      { settledAt: this.clock.now() },
    );
    return change.affected ? open : undefined;
  }

  async losses(manager: EntityManager): Promise<string[]> {
    const [{ sent }] = await manager.query<[{ sent: number }]>(
      'SELECT count(sent_at)::int AS sent FROM card_codes WHERE code <> $1',
      [UNREADABLE],
    );
    const stock = (await this.inStock(manager)).map(
      ({ name, count, cents }) => `${name}: ${counted(count, 'unsent code')}, worth ${money(cents)}.`,
    );
    if (sent === 0) return stock;
    return [
      ...stock,
      `The codes of ${counted(sent, 'sent card')}. They stay good, but only their mail shows them.`,
    ];
  }

  async mend(transaction: EntityManager): Promise<void> {
    // A partner with nothing in stock is listed too, since its old list must not be added again.
    const partners = await transaction.query<{ id: string }[]>(
      `SELECT DISTINCT card_codes.partner_id AS id FROM card_codes JOIN code_batches ON code_batches.id = batch_id
       WHERE code <> $1 AND (NOT made_by_club OR ${inStockOn('$2')})`,
      [UNREADABLE, this.clock.today().date],
    );
    await this.setAside(
      transaction,
      'lost-key',
      partners.map(({ id }) => id),
    );
    await transaction.query('UPDATE card_codes SET code = $1, pin = NULL, link = NULL', [UNREADABLE]);
  }

  /** Gives the digests of the codes that left the stock. */
  private async setAside(
    transaction: EntityManager,
    cause: SetAsideCause,
    partnerIds: string[],
  ): Promise<string[]> {
    const codes = await transaction.query<{ digest: string }[]>(
      `WITH aside AS (
         INSERT INTO set_asides (partner_id, cause, at) SELECT unnest($1::uuid[]), $2, $3 RETURNING id, partner_id
       ), withdrawn AS (
         UPDATE card_codes SET withdrawn_at = $3, set_aside_id = aside.id FROM aside
         WHERE card_codes.partner_id = aside.partner_id AND ${inStockOn('$4')} RETURNING digest
       )
       SELECT digest FROM withdrawn`,
      [partnerIds, cause, this.clock.now(), this.clock.today().date],
    );
    return codes.map(({ digest }) => digest);
  }
}

/** The digests went with the key, so a list that was sent from could be added, and sent, a second time. */
export async function refuseOldList(transaction: EntityManager, partnerId: string): Promise<void> {
  if (!(await transaction.existsBy(SetAside, { partnerId, cause: 'lost-key', settledAt: IsNull() }))) return;
  throw new Conflict(
    'Nothing was added',
    'Since the data key was lost, the club cannot tell this partner’s old codes from new ones. Ask for new ones, and say on the overview that you have them.',
  );
}
