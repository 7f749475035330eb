import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, type EntityManager } from 'typeorm';
import { Activity } from '../activity/activity.service.js';
import { portlandDay } from '../club/calendar.js';
import { Conflict, deadLink, Invalid } from '../club/errors.js';
import { GIFT_CORRECTIONS, isOpenGift, type GiftWords } from '../club/gifts.js';
import { portlandTime } from '../club/times.js';
import { Clock } from '../config/clock.js';
import { Hold } from '../database/restores/hold.service.js';
import type { LinkSubject } from '../links/links.service.js';
import { Cashbook } from '../memberships/cashbook/cashbook.service.js';
import { monthsAfter } from '../memberships/dates.js';
import { GiftMonths } from '../memberships/gift-months.service.js';
import { Switchboard } from '../offer/switchboard.service.js';
import { lockEveryone } from '../people/locks.js';
import { People } from '../people/people.service.js';
import { GiftDeliveries } from './deliveries.service.js';
import { GiftMails } from './gift-mails.service.js';
import { change, lockGift, newLinkVersion, OPEN, sourceOf, stateOf } from './gift-rows.js';
import { Gift } from './gift.entity.js';

/** Either address may be empty. */
export interface PaidGift
  extends
    GiftWords,
    Pick<Gift, 'cents' | 'sendOn'>,
    Partial<Pick<Gift, 'id' | 'stripeId' | 'isTest' | 'paidAt'>> {
  buyerEmail: string;
  recipientEmail: string;
  /** The operator has said that it is no repeat of a cash gift just like it. */
  isAnother?: boolean;
}

interface Address {
  email: string;
  /** Empty leaves it as it is. */
  name: string;
}

/** A gift's life, from its payment to its acceptance. None of it depends on whether gifts are on sale. */
@Injectable()
export class Gifts {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
    private readonly cashbook: Cashbook,
    private readonly months: GiftMonths,
    private readonly deliveries: GiftDeliveries,
    private readonly mails: GiftMails,
    private readonly switchboard: Switchboard,
    private readonly activity: Activity,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {}

  find(id: string): Promise<Gift | null> {
    return this.database.manager.findOneBy(Gift, { id });
  }

  /** The day of delivery that was typed, or else today. */
  checkedDay(typed: string): string {
    const today = this.clock.today().date;
    if (typed && typed < today) throw new Invalid({ sendOn: 'Choose today or a later day' });
    if (typed > portlandDay(monthsAfter(this.clock.now(), 12)).date)
      throw new Invalid({ sendOn: 'Choose a day within a year' });
    return typed || today;
  }

  /** Books the money, confirms it to the buyer, and mails the recipient if the day has come. */
  async add(
    transaction: EntityManager,
    { buyerEmail, recipientEmail, isAnother, ...paid }: PaidGift,
  ): Promise<Gift> {
    await lockEveryone(transaction);
    const buyer = buyerEmail
      ? await this.people.findOrAdd(transaction, buyerEmail, { name: paid.from })
      : null;
    // The address may be mistyped, so its owner gets the name only by accepting.
    const recipient = recipientEmail ? await this.people.findOrAdd(transaction, recipientEmail) : null;
    if (recipient && !paid.stripeId && !isAnother) await this.refuseRepeat(transaction, paid, recipient.id);
    const { id } = await transaction.save(
      transaction.create(Gift, {
        paidAt: this.clock.now(),
        ...paid,
        buyerId: buyer?.id,
        recipientId: recipient?.id,
        recipientLinkVersion: newLinkVersion(),
      }),
    );
    const gift = await transaction.findOneByOrFail(Gift, { id });
    const { cents, stripeId, isTest, paidAt: at } = gift;
    const method = stripeId ? 'card' : 'hand';
    await this.cashbook.receive(transaction, {
      source: sourceOf(gift),
      isGift: true,
      method,
      cents,
      stripeId,
      isTest,
      at,
    });
    await this.deliveries.sendIfDue(transaction, gift);
    if (recipient)
      await this.mails.send(transaction, gift, 'gift-confirmation', { cents }, stripeId ? at : undefined);
    // During a hold the question waits, since the restore may also have lost the buyer's erasure.
    else if (!(await this.hold.isOn(transaction))) await this.mails.askForAddressOnce(transaction, gift);
    await this.switchboard.set(transaction, 'hasHadGift', true);
    return gift;
  }

  /** Cash has no payment id, so only the operator can tell a second gift from a second try at the first. */
  private async refuseRepeat(
    transaction: EntityManager,
    { months, cents, from, to, message }: Omit<PaidGift, 'buyerEmail' | 'recipientEmail'>,
    recipientId: string,
  ): Promise<void> {
    const same = await transaction.findOne(Gift, {
      where: { months, cents, from, to, message, recipientId, stripeId: IsNull(), withdrawnAt: IsNull() },
      order: { paidAt: 'DESC' },
    });
    if (!same) return;
    const another = `The same gift was recorded on ${portlandTime(same.paidAt)}, and counts once. If this is another, say so.`;
    throw new Conflict('Already recorded', another, { another });
  }

  /** A second press changes nothing, and is not refused. */
  async accept({ id, version }: LinkSubject): Promise<void> {
    await this.database.transaction(async (transaction) => {
      const gift = await lockGift(transaction, { id, recipientLinkVersion: version });
      if (!gift?.recipientId || gift.withdrawnAt) deadLink('gift-acceptance');
      if (gift.acceptedAt) return;
      await this.start(transaction, gift, { at: this.clock.now() });
      await this.mails.send(transaction, gift, 'gift-accepted', {});
    });
  }

  /** After a restore, for a gift that had been accepted by the time `at`. Both people were told then. */
  async acceptAgain(transaction: EntityManager, id: string, at: Date): Promise<void> {
    const gift = await lockGift(transaction, { ...OPEN, id });
    if (gift) await this.start(transaction, gift, { at, quietly: true });
  }

  /** Starts the months of a locked gift that is open. */
  private async start(
    transaction: EntityManager,
    gift: Gift,
    how: { at: Date; quietly?: true },
  ): Promise<void> {
    const { id, recipientId, months, isTest } = gift;
    const person = recipientId && (await this.people.find(recipientId, transaction));
    if (!person) deadLink('gift-acceptance');
    if (!person.name)
      await this.people.rename(transaction, [{ id: person.id, keywords: person.keywords, name: gift.to }]);
    await change(transaction, gift, { acceptedAt: how.at });
    await this.months.add(transaction, person.id, { source: sourceOf(gift), months, isTest, ...how });
    await this.activity.record(
      transaction,
      { kind: 'member', personId: person.id },
      { key: 'gift.accepted', facts: { count: months }, subjectId: id, personId: person.id },
    );
  }

  /** By the buyer, who has only so many tries. Gives whether the address changed. */
  correct({ id, version }: LinkSubject, address: Address): Promise<boolean> {
    return this.database.transaction(async (transaction) => {
      const gift = await lockGift(transaction, { id, buyerLinkVersion: version });
      if (!gift?.buyerId) deadLink('gift-purchase');
      if (!(await this.setAddress(transaction, gift, address, { isBuyer: true }))) return false;
      if (gift.corrections >= GIFT_CORRECTIONS) {
        const text = `The address has been changed ${GIFT_CORRECTIONS} times. Write to us, and we will put it right.`;
        throw new Conflict('Nothing changed', text);
      }
      await change(transaction, gift, { corrections: gift.corrections + 1 });
      return true;
    });
  }

  /** By an operator, as often as it takes. Gives whether anything changed. */
  async readdress(transaction: EntityManager, id: string, address: Address): Promise<boolean> {
    const gift = await lockGift(transaction, { id });
    if (!gift) return false;
    const isRenamed = address.name !== '' && address.name !== gift.to;
    return (await this.setAddress(transaction, gift, address)) || isRenamed;
  }

  /** The same address again is a double click, unless it bounced and deserves another try. */
  private async setAddress(
    transaction: EntityManager,
    gift: Gift,
    { email, name }: Address,
    { isBuyer = false } = {},
  ): Promise<boolean> {
    if (!isOpenGift(stateOf(gift))) {
      const why = gift.withdrawnAt ? 'taken back' : 'accepted';
      throw new Conflict('Nothing changed', `This gift has been ${why}, so its address stays as it is.`);
    }
    if (name) await change(transaction, gift, { to: name });
    const { id } = await this.people.findOrAdd(transaction, email);
    // Guessing a private address costs a correction like any other, so the answer gives nothing away.
    if (id === gift.recipientId && !gift.bouncedAt && !(isBuyer && gift.isAddressPrivate)) return false;
    if (isBuyer || id !== gift.recipientId) await change(transaction, gift, { isAddressPrivate: false });
    await this.deliveries.readdress(transaction, gift, id);
    return true;
  }
}
