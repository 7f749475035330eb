import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, LessThanOrEqual, Not, type EntityManager, type FindOptionsWhere } from 'typeorm';
import { portlandInstant } from '../club/calendar.js';
import { GIFT_HOUR, GIFT_REMINDER_DAYS } from '../club/gifts.js';
import { Clock } from '../config/clock.js';
import { lockRow } from '../database/lock-row.js';
import { Hold } from '../database/restores/hold.service.js';
import { Schedules } from '../jobs/schedules.service.js';
import { MailEvents, type ChangedMail } from '../mail/mail-events.service.js';
import { daysAfter } from '../memberships/dates.js';
import { GiftMails } from './gift-mails.service.js';
import { change, lockGift, newLinkVersion, OPEN } from './gift-rows.js';
import { Gift } from './gift.entity.js';

/** Gets a gift to its recipient: on its day, once more as a reminder, and anew when the address changes. */
@Injectable()
export class GiftDeliveries {
  constructor(
    private readonly database: DataSource,
    private readonly mails: GiftMails,
    private readonly hold: Hold,
    private readonly clock: Clock,
    schedules: Schedules,
    events: MailEvents,
  ) {
    schedules.handle('gift-deliveries', () => this.sendThoseDue());
    events.on(
      ['failed', 'bounced', 'retried'],
      ['gift-delivery', 'gift-reminder'],
      async (transaction, changed, event) => {
        for (const mail of changed) await this.noteBounce(transaction, mail, event !== 'retried');
      },
    );
  }

  /** For a locked gift. One for a later day, or during a hold, is left to the schedule. */
  async sendIfDue(transaction: EntityManager, gift: Gift): Promise<void> {
    const isDue = gift.recipientId && gift.sendOn <= this.clock.today().date;
    if (!isDue || (await this.hold.isOn(transaction))) return;
    await change(transaction, gift, { sentAt: this.clock.now() });
    await this.mails.send(transaction, gift, 'gift-delivery', {});
  }

  /** Hands a locked gift to another mailbox, or to none. The links in the last one stop working. */
  async readdress(transaction: EntityManager, gift: Gift, recipientId: string | null): Promise<void> {
    await this.mails.cancel(transaction, gift, ['gift-delivery', 'gift-reminder', 'gift-undelivered']);
    await change(transaction, gift, {
      recipientId,
      recipientLinkVersion: newLinkVersion(),
      sentAt: null,
      bouncedAt: null,
      remindedAt: null,
    });
    await (recipientId
      ? this.sendIfDue(transaction, gift)
      : this.mails.send(transaction, gift, 'gift-undelivered', {}));
  }

  private async sendThoseDue(): Promise<void> {
    const [now, today] = [this.clock.now(), this.clock.today().date];
    if (now < portlandInstant(`${today}T${GIFT_HOUR}:00`)) return;
    await this.forEachGift({ sentAt: IsNull(), sendOn: LessThanOrEqual(today) }, (transaction, gift) =>
      this.sendIfDue(transaction, gift),
    );
    const sentAt = LessThanOrEqual(daysAfter(now, -GIFT_REMINDER_DAYS));
    await this.forEachGift(
      { sentAt, bouncedAt: IsNull(), remindedAt: IsNull() },
      async (transaction, gift) => {
        await change(transaction, gift, { remindedAt: now });
        await this.mails.send(transaction, gift, 'gift-reminder', {});
      },
    );
  }

  /** Each open one in a transaction of its own, if it still matches once locked. */
  private async forEachGift(
    which: FindOptionsWhere<Gift>,
    work: (transaction: EntityManager, gift: Gift) => Promise<void>,
  ): Promise<void> {
    const where = { ...which, ...OPEN, recipientId: Not(IsNull()) };
    for (const { id } of await this.database.manager.findBy(Gift, where)) {
      await this.database.transaction(async (transaction) => {
        const gift = await lockGift(transaction, { ...where, id });
        if (gift && !(await this.hold.isOn(transaction))) await work(transaction, gift);
      });
    }
  }

  /** Late news about an earlier address matches no gift. */
  private async noteBounce(
    transaction: EntityManager,
    { aboutId, personId }: ChangedMail,
    hasBounced: boolean,
  ): Promise<void> {
    if (!aboutId || !personId) return;
    const gift = await lockRow(transaction, Gift, { ...OPEN, id: aboutId, recipientId: personId });
    if (!gift?.sentAt || hasBounced === (gift.bouncedAt !== null)) return;
    await change(transaction, gift, { bouncedAt: hasBounced ? this.clock.now() : null });
    if (hasBounced) await this.mails.send(transaction, gift, 'gift-undelivered', {});
  }
}
