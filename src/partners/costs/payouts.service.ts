import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { lockRow } from '../../database/lock-row.js';
import { refuseIfChanged } from '../../web/forms/seen.js';
import { Partner } from '../partner.entity.js';
import { Payout } from './payout.entity.js';

export interface NewPayout {
  /** A second payout with this id is a repeat. */
  id?: string;
  cents: number;
  note: string;
  at: Date;
  /** The newest of the partner's payouts when the form was opened, as `payoutsSeen` gives it. */
  seen?: string;
}

/** `payouts` are newest first. */
export const payoutsSeen = (payouts: Payout[]): string => `${payouts.length}:${payouts[0]?.id ?? ''}`;

/** The record of what the club has paid its partners. It moves no money. */
@Injectable()
export class Payouts {
  constructor(
    private readonly database: DataSource,
    private readonly clock: Clock,
  ) {}

  find(id: string): Promise<Payout | null> {
    return this.database.manager.findOneBy(Payout, { id });
  }

  /** Newest first, reversals included. */
  of(partnerId: string, manager: EntityManager = this.database.manager): Promise<Payout[]> {
    return manager.find(Payout, { where: { partnerId }, order: { at: 'DESC', id: 'ASC' } });
  }

  /** Gives false for a repeat, and when the partner is gone. */
  async record(
    transaction: EntityManager,
    partnerId: string,
    { seen, ...payout }: NewPayout,
  ): Promise<boolean> {
    if (!(await lockRow(transaction, Partner, { id: partnerId }))) return false;
    if (payout.id && (await transaction.existsBy(Payout, { id: payout.id }))) return false;
    refuseIfChanged(seen, payoutsSeen(await this.of(partnerId, transaction)), {
      text: 'A payout to this partner was recorded or reversed meanwhile, so this one was not. Reload to see whether it is the same one.',
    });
    await transaction.insert(Payout, { ...payout, partnerId });
    return true;
  }

  /** Takes a payout back as of today, once. Gives false for a reversal, or a payout that has one. */
  async reverse(
    transaction: EntityManager,
    { id, partnerId, cents, note, reversesId }: Payout,
  ): Promise<boolean> {
    await lockRow(transaction, Partner, { id: partnerId });
    if (reversesId || (await transaction.existsBy(Payout, { reversesId: id }))) return false;
    await transaction.insert(Payout, {
      partnerId,
      cents: -cents,
      note,
      reversesId: id,
      at: this.clock.now(),
    });
    return true;
  }
}
