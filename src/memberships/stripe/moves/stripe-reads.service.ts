import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, LessThan, Not, type EntityManager } from 'typeorm';
import { Conflict } from '../../../club/errors.js';
import { Clock } from '../../../config/clock.js';
import { lockRow } from '../../../database/lock-row.js';
import { daysAgo, Pruning } from '../../../database/pruning.service.js';
import { StripeFailure, StripeGateway } from '../stripe-gateway.service.js';
import { unlessMissing } from '../stripe-objects.js';
import type { AccountCopy, CopiedLists } from './account-copy.js';
import { FIRST_PAGE, pageOf } from './read-pages.js';
import { StripeRead, StripeReadPage, type ReadBookmark } from './stripe-read.entity.js';

/** Makes a draft of what was read, and gives its id. */
type Draft = (transaction: EntityManager, copy: AccountCopy) => Promise<string>;

const UNDER_WAY = { bookmark: Not(IsNull()) };

/** Reads the account a page at a time. Each is stored with the next one's bookmark, so a refusal or a crash loses one page. */
@Injectable()
export class StripeReads {
  constructor(
    private readonly database: DataSource,
    private readonly gateway: StripeGateway,
    private readonly clock: Clock,
    pruning: Pruning,
  ) {
    pruning.add('reads of Stripe', () =>
      database.manager.delete(StripeRead, { createdAt: LessThan(daysAgo(1)) }),
    );
  }

  get isOn(): boolean {
    return this.gateway.isOn;
  }

  /** Gives its id, or that of the read that is under way. */
  async begin(transaction: EntityManager): Promise<string> {
    if (!this.isOn)
      throw new Conflict('Stripe is not connected', 'Set STRIPE_SECRET_KEY, restart, and try again.');
    await transaction.query('LOCK stripe_reads IN SHARE ROW EXCLUSIVE MODE');
    const present = await transaction.findOneBy(StripeRead, UNDER_WAY);
    return (present ?? (await transaction.save(transaction.create(StripeRead, this.fresh())))).id;
  }

  find(id: string): Promise<StripeRead | null> {
    return this.database.manager.findOneBy(StripeRead, { id });
  }

  /** Gives whether it was still under way. */
  async stop(id: string): Promise<boolean> {
    return Boolean((await this.database.manager.delete(StripeRead, { id, ...UNDER_WAY })).affected);
  }

  /**
   * One batch of long work: reads a page, and gives whether more are left.
   * @throws StripeFailure
   */
  async readOn(draft: Draft): Promise<boolean> {
    const read = await this.database.manager.findOneBy(StripeRead, UNDER_WAY);
    if (!read?.bookmark || !this.isOn) return false;
    try {
      await this.readPage(read, read.bookmark, draft);
    } catch (error) {
      await this.database.manager.update(StripeRead, read.id, { lastError: inWords(error) });
      throw error;
    }
    return true;
  }

  private async readPage(read: StripeRead, bookmark: ReadBookmark, draft: Draft): Promise<void> {
    const { id, livemode, beganAt } = read;
    const page =
      livemode === this.gateway.livemode &&
      (await this.gateway.call((stripe) => pageOf(stripe, bookmark, beganAt).catch(unlessMissing)));

    await this.database.transaction(async (transaction) => {
      // It may have been stopped meanwhile.
      if (!(await lockRow(transaction, StripeRead, { id }))) return;
      if (!page) {
        // What the bookmark names was deleted, or the key is now another account's or mode's.
        await transaction.delete(StripeReadPage, { readId: id });
        await transaction.update(StripeRead, id, this.fresh());
        return;
      }
      const position = await transaction.countBy(StripeReadPage, { readId: id });
      await transaction.insert(StripeReadPage, { readId: id, position, found: page.found });
      await transaction.update(StripeRead, id, {
        bookmark: page.next,
        subscriptions: read.subscriptions + (page.found.subscriptions?.length ?? 0),
        lastError: '',
        importId: page.next ? null : await draft(transaction, await takePages(transaction, read)),
      });
    });
  }

  private fresh(): Pick<StripeRead, 'livemode' | 'beganAt' | 'bookmark' | 'subscriptions'> {
    const { livemode } = this.gateway;
    return { livemode, beganAt: this.clock.now(), bookmark: FIRST_PAGE, subscriptions: 0 };
  }
}

function inWords(error: unknown): string {
  if (!(error instanceof StripeFailure)) return 'Something went wrong here, and is in the log';
  if (error.status === 429) return 'Stripe has asked for a slower pace';
  const isKey = error.status === 401 || error.status === 403;
  return `${isKey ? 'Stripe refuses the club’s key' : 'Stripe is not answering'} (${error.message})`;
}

async function takePages(transaction: EntityManager, read: StripeRead): Promise<AccountCopy> {
  const where = { readId: read.id };
  const pages = await transaction.find(StripeReadPage, { where, order: { position: 'ASC' } });
  await transaction.delete(StripeReadPage, where);
  const all = <Item>(list: (found: Partial<CopiedLists>) => Item[] | undefined): Item[] =>
    pages.flatMap(({ found }) => list(found) ?? []);
  return {
    readAt: read.beganAt.toISOString(),
    livemode: read.livemode,
    customers: all(({ customers }) => customers),
    subscriptions: all(({ subscriptions }) => subscriptions),
    invoices: all(({ invoices }) => invoices),
    returns: all(({ returns }) => returns),
    prices: [...new Map(all(({ prices }) => prices).map((price) => [price.id, price])).values()],
  };
}
