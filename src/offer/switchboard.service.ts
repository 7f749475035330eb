import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Offer } from '../club/offer.js';
import { allOff, type Switch } from '../club/switches.js';
import { Clock } from '../config/clock.js';
import { StoredSwitch } from './stored-switch.entity.js';

export async function readSwitches(manager: EntityManager): Promise<Pick<Offer, 'switches' | 'switchDays'>> {
  const rows = await manager.find(StoredSwitch);
  return {
    switches: { ...allOff, ...Object.fromEntries(rows.map(({ name, isOn }) => [name, isOn])) },
    switchDays: Object.fromEntries(rows.map(({ name, changedOn }) => [name, changedOn])),
  };
}

@Injectable()
export class Switchboard {
  constructor(private readonly clock: Clock) {}

  /** Says whether that changed it. Call `CurrentOffer.refresh` once the transaction has committed. */
  async set(transaction: EntityManager, name: Switch, isOn: boolean): Promise<boolean> {
    const changed = await transaction.query<unknown[]>(
      `INSERT INTO switches (name, is_on, changed_on)
       SELECT $1, $2, $3 WHERE $2 OR EXISTS (SELECT FROM switches WHERE name = $1)
       ON CONFLICT (name) DO UPDATE SET is_on = $2, changed_on = $3 WHERE switches.is_on <> $2
       RETURNING name`,
      [name, isOn, this.clock.today().date],
    );
    return changed.length > 0;
  }
}
