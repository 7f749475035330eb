import { Body, Get, Post, Query } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { GiftRow } from '../../../views/components/desk/gifts/gift-row.js';
import type { PersonRef } from '../../../views/components/desk/person-link.js';
import { centsIn } from '../../club/money.js';
import { longDate } from '../../club/shipment-dates.js';
import { portlandDate, portlandTime } from '../../club/times.js';
import { Clock } from '../../config/clock.js';
import { Hold } from '../../database/restores/hold.service.js';
import { giftWordsOf, stateOf } from '../../gifts/gift-rows.js';
import { GiftViews } from '../../gifts/gift-views.service.js';
import { AddressDto } from '../../gifts/gift.dto.js';
import type { Gift } from '../../gifts/gift.entity.js';
import { Gifts } from '../../gifts/gifts.service.js';
import { OpenGiftsStep } from '../../gifts/open-gifts-step.service.js';
import { GiftRefunds } from '../../gifts/refunds.service.js';
import { GiftCheckout } from '../../memberships/stripe/gift-checkout.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { Switchboard } from '../../offer/switchboard.service.js';
import { People } from '../../people/people.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { paged } from '../lists.js';
import { momentOf } from '../lost-day.js';
import { found, Id } from '../record-in-path.js';
import { CashGiftDto, GiftFilter, PaidBackDto, WithdrawalDto } from './gift.dto.js';

@DeskController('admin/gifts')
export class DeskGiftsController {
  constructor(
    private readonly database: DataSource,
    private readonly gifts: Gifts,
    private readonly refunds: GiftRefunds,
    private readonly openGifts: OpenGiftsStep,
    private readonly views: GiftViews,
    private readonly checkout: GiftCheckout,
    private readonly people: People,
    private readonly switchboard: Switchboard,
    private readonly offer: CurrentOffer,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {}

  @Get()
  async index(@Query() filter: GiftFilter): Promise<Answer> {
    const { q, list } = filter;
    const { rows, ...pages } = await paged(await this.views.matching(q, list), filter, (gift) => gift);
    return page('admin/gifts/gifts', {
      filter: { q, list },
      list: { ...pages, rows: rows.map(await this.rowMaker(rows)) },
      mode: this.checkout.mode,
      waiting: await this.views.waiting(),
      stuck: await this.views.count('stuck'),
    });
  }

  @Get('new')
  async new(): Promise<Answer> {
    return page('admin/gifts/new', { isOnHold: await this.hold.isOn() });
  }

  @Post()
  @Form({ page: () => page('admin/gifts/new', {}) })
  async record(@Body() form: CashGiftDto, @AtDesk() desk: Desk): Promise<Answer> {
    const { email: recipientEmail, name: to, buyerEmail = '', from, message, months, amount, sendOn } = form;
    const paidAt = await this.momentOf(form.day);
    return desk.perform('gift.recorded', async (transaction) => {
      const { id, recipientId } = await this.gifts.add(transaction, {
        ...{ recipientEmail, to, buyerEmail, from, message, months, paidAt },
        isAnother: form.another,
        cents: centsIn(amount) ?? 0,
        sendOn: this.gifts.checkedDay(sendOn),
      });
      return { facts: { count: months }, subjectId: id, personId: recipientId, back: `/admin/gifts/${id}` };
    });
  }

  @Post('sale')
  startSelling(@AtDesk() desk: Desk): Promise<Answer> {
    return this.setOnSale(desk, true);
  }

  @Post('sale/stop')
  stopSelling(@AtDesk() desk: Desk): Promise<Answer> {
    return this.setOnSale(desk, false);
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    const gift = found(await this.gifts.find(id));
    const { stripeId, isTest, paidAt, sentAt, bouncedAt, remindedAt, acceptedAt, withdrawnAt } = gift;
    const times = {
      Paid: paidAt,
      Sent: sentAt,
      'Reminder due': remindedAt,
      'Came back': bouncedAt,
      Accepted: acceptedAt,
      'Taken back': withdrawnAt,
    };
    return page('admin/gifts/gift', {
      gift: (await this.rowMaker([gift]))(gift),
      times: Object.fromEntries(
        Object.entries(times).flatMap(([what, at]) => (at ? [[what, portlandTime(at)]] : [])),
      ),
      unusedMonths: await this.refunds.unusedMonths(this.database.manager, gift),
      stripeUrl: stripeId ? this.checkout.urlAtStripe({ stripeId, isTest }) : undefined,
      isOnHold: await this.hold.isOn(),
    });
  }

  @Get(':id/certificate')
  async certificate(@Id() id: string): Promise<Answer> {
    return page('gifts/certificate', await this.views.certificate(found(await this.gifts.find(id))));
  }

  @Post(':id/address')
  @Form({
    page: (_, { params }) => page('admin/gifts/gift-form', { form: 'address', id: String(params.id) }),
  })
  readdress(@Id() id: string, @Body() address: AddressDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'gift.readdressed', back: `/admin/gifts/${id}` }, (transaction) =>
      this.gifts.readdress(transaction, id, address),
    );
  }

  @Post(':id/acceptance')
  markAccepted(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'gift.marked-accepted', back: '/admin/restore' }, (transaction) =>
      this.openGifts.markAccepted(transaction, id),
    );
  }

  @Post(':id/withdrawal')
  @Form({
    page: (_, { params }) => page('admin/gifts/gift-form', { form: 'withdrawal', id: String(params.id) }),
  })
  async withdraw(
    @Id() id: string,
    @Body() { amount, day }: WithdrawalDto,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    const at = await this.momentOf(day);
    return desk.perform({ key: 'gift.withdrawn', back: `/admin/gifts/${id}` }, async (transaction) => {
      const count = await this.refunds.withdraw(transaction, id, centsIn(amount) ?? 0, at);
      return count !== null && { facts: { count } };
    });
  }

  @Post(':id/settlement')
  @Form({
    page: (_, { params }) => page('admin/gifts/gift-form', { form: 'settlement', id: String(params.id) }),
  })
  settle(@Id() id: string, @Body() { amount }: PaidBackDto, @AtDesk() desk: Desk): Promise<Answer> {
    const cents = centsIn(amount) ?? 0;
    return desk.perform(
      { key: 'gift.refund-settled', back: `/admin/gifts/${id}` },
      async (transaction) =>
        (await this.refunds.settleFailed(transaction, id, cents)) && { facts: { cents } },
    );
  }

  private async momentOf(day: string): Promise<Date> {
    return momentOf(day, await this.hold.current(), this.clock.now());
  }

  private async setOnSale(desk: Desk, isOn: boolean): Promise<Answer> {
    const answer = await desk.perform(
      { key: isOn ? 'gifts.on-sale' : 'gifts.off-sale', back: '/admin/gifts' },
      (transaction) => this.switchboard.set(transaction, 'gifts', isOn),
    );
    await this.offer.refresh();
    return answer;
  }

  private async rowMaker(gifts: Gift[]): Promise<(gift: Gift) => GiftRow> {
    const people = await this.people.findAll(
      gifts.flatMap(({ buyerId, recipientId }) => [buyerId, recipientId]).filter((id) => id !== null),
    );
    const refTo = (personId: string | null): PersonRef => ({
      personId,
      email: people.find(({ id }) => id === personId)?.email ?? 'No address',
    });
    return (gift) => {
      const { id, cents, returnedCents, hasFailedRefund, isTest } = gift;
      return {
        ...{ id, cents, returnedCents, hasFailedRefund, isTest, ...giftWordsOf(gift) },
        state: stateOf(gift),
        isByCard: gift.stripeId !== null,
        buyer: refTo(gift.buyerId),
        recipient: refTo(gift.recipientId),
        paidOn: portlandDate(gift.paidAt),
        sendOn: longDate(gift.sendOn),
      };
    };
  }
}
