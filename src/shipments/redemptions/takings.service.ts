import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { CLUB_CODES } from '../../partners/stock/club-codes.js';
import { spentOn } from './balances.js';
import type { Redemption } from './redemption.entity.js';

/** Something that was spent, with its undo folded in. */
export interface Taking extends Pick<Redemption, 'id' | 'partnerId' | 'cardId' | 'phoneId' | 'cents' | 'at'> {
  kind: 'taken' | 'recorded';
  cardNumber: number;
  /** On its card now. */
  leftCents: number;
  isUndone: boolean;
}

export interface PartnerBalances {
  partnerId: string;
  /** Those in members' hands with something left. */
  cards: number;
  leftCents: number;
  lastTakenAt: Date | null;
}

const IS_UNDONE = 'EXISTS (SELECT FROM redemptions AS undo WHERE undo.undoes_id = spent.id)';

const SPENT = `SELECT spent.id, spent.partner_id AS "partnerId", card_id AS "cardId", phone_id AS "phoneId", kind, cents, at,
    code.number AS "cardNumber", value_cents - ${spentOn('code.id')} AS "leftCents", ${IS_UNDONE} AS "isUndone"
  FROM redemptions AS spent JOIN (${CLUB_CODES}) AS code ON code.id = card_id
  WHERE kind IN ('taken', 'recorded')`;

/** Reads what was spent at partners. Lists have the newest first. */
@Injectable()
export class Takings {
  constructor(private readonly database: DataSource) {}

  async find(id: string): Promise<Taking | undefined> {
    return (await this.list('spent.id = $1', [id]))[0];
  }

  async withKey(partnerId: string, key: string): Promise<Taking | undefined> {
    return (await this.list('spent.partner_id = $1 AND key = $2', [partnerId, key]))[0];
  }

  ofCard(cardId: string): Promise<Taking[]> {
    return this.list('card_id = $1', [cardId]);
  }

  ofPartner(partnerId: string, { offset, limit }: { offset: number; limit: number }): Promise<Taking[]> {
    return this.list('spent.partner_id = $1', [partnerId, offset, limit], 'OFFSET $2 LIMIT $3');
  }

  takenSince(partnerId: string, since: Date): Promise<Taking[]> {
    return this.list(`spent.partner_id = $1 AND kind = 'taken' AND at >= $2`, [partnerId, since]);
  }

  /** For each partner of whose club-made cards any was sent. */
  balances(manager: EntityManager): Promise<PartnerBalances[]> {
    return manager.query(
      `SELECT partner_id AS "partnerId", count(*) FILTER (WHERE balance > 0)::int AS cards, sum(balance)::float8 AS "leftCents",
         (SELECT max(at) FROM redemptions WHERE partner_id = held.partner_id AND kind = 'taken') AS "lastTakenAt"
       FROM (SELECT partner_id, value_cents - ${spentOn('cards.id')} AS balance
         FROM cards JOIN (${CLUB_CODES}) AS code USING (id) WHERE replaced_at IS NULL) AS held
       GROUP BY partner_id`,
    );
  }

  private list(condition: string, parameters: unknown[], page = ''): Promise<Taking[]> {
    return this.database.query(`${SPENT} AND ${condition} ORDER BY at DESC, spent.id ${page}`, parameters);
  }
}
