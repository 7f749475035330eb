import { isDeepStrictEqual } from 'node:util';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { club } from '../club/club.js';
import { Invalid } from '../club/errors.js';
import type { Offer } from '../club/offer.js';
import { defaultPlan, findPlan, type Plan } from '../club/plans.js';
import { repeat } from '../config/repeat.js';
import { adoptPlans } from './adopt-plans.js';
import { firstOffer } from './first-offer.js';
import { readPlans, sortOut } from './priced-plans.js';
import { readSwitches } from './switchboard.service.js';
import { LegalWordings } from './words/legal-wordings.service.js';
import { clubOf } from './words/passages.js';
import { readEdits } from './words/read-edits.js';

const REFRESH_MS = 2000;

export const CHOOSE_A_PLAN = 'Please choose one of the plans';

/**
 * The offer, kept in memory so that shared pages read no table. Each process reads it again every two seconds,
 * and keeps the last one while Postgres is down.
 */
@Injectable()
export class CurrentOffer implements OnModuleInit, OnModuleDestroy {
  now: Offer = firstOffer;
  /** When the last reading began, by Postgres's clock. */
  private readAt = new Date(0);
  private reading = Promise.resolve();
  private readonly listeners: (() => void)[] = [];
  private stop?: () => void;

  constructor(
    private readonly database: DataSource,
    private readonly wordings: LegalWordings,
  ) {}

  async onModuleInit(): Promise<void> {
    await this.database.transaction((transaction) => adoptPlans(transaction, firstOffer.plans));
    await this.read();
    this.stop = repeat(REFRESH_MS, () => this.refresh());
  }

  onModuleDestroy(): void {
    this.stop?.();
  }

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Shows a committed change in this process at once. */
  refresh(): Promise<void> {
    return this.inTurn(() => this.read());
  }

  /** An offer that has every change made before `instant`, in whichever process. */
  async since(instant: Date): Promise<Offer> {
    const isBehind = (): boolean => this.readAt <= instant;
    if (isBehind()) await this.inTurn(async () => (isBehind() ? this.read() : undefined));
    return this.now;
  }

  /** The plan that a form names, or the default one for none. It may be retired: an old tab's sign-up still counts. */
  async chosenPlan(id: string): Promise<Plan> {
    if (id === '') return defaultPlan(this.now.plans);
    // Another process may have added it a moment ago.
    if (!findPlan(this.now, id)) await this.refresh();
    const plan = findPlan(this.now, id);
    if (!plan) throw new Invalid({ plan: CHOOSE_A_PLAN });
    return plan;
  }

  /** Readings take turns, so an older offer never replaces a newer one. */
  private inTurn(read: () => Promise<void>): Promise<void> {
    return (this.reading = this.reading.then(read).catch(() => undefined));
  }

  private async read(): Promise<void> {
    const { manager } = this.database;
    const [{ now, repricedOn }] = await manager.query<[{ now: Date; repricedOn: string | null }]>(
      `SELECT now(), to_char(max(created_at) AT TIME ZONE $1, 'YYYY-MM-DD') AS "repricedOn"
       FROM plan_prices WHERE is_from_desk`,
      [club.timeZone],
    );
    const edits = await readEdits(manager);
    const offer: Offer = {
      ...sortOut(await readPlans(manager)),
      ...(await readSwitches(manager)),
      club: clubOf(edits),
      edits,
      repricedOn,
      rewordedOn: this.now.rewordedOn,
    };
    const isNew = this.now === firstOffer || !isDeepStrictEqual(offer, this.now);
    if (isNew) offer.rewordedOn = await this.wordings.note(offer);
    this.readAt = now;
    if (!isNew) return;
    this.now = offer;
    for (const listener of this.listeners) listener();
  }
}
