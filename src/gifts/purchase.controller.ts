import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { deadLink } from '../club/errors.js';
import { GIFT_CORRECTIONS } from '../club/gifts.js';
import { success } from '../club/toasts.js';
import { Links, type LinkSubject } from '../links/links.service.js';
import { Public } from '../web/access.guard.js';
import { page, redirect, type Answer } from '../web/answers.js';
import { Form, SignedLink } from '../web/forms/form.decorator.js';
import { stateOf } from './gift-rows.js';
import { GiftViews } from './gift-views.service.js';
import { AddressDto } from './gift.dto.js';
import type { Gift } from './gift.entity.js';
import { Gifts } from './gifts.service.js';
import { GiftSales } from './sales.service.js';

/** The buyer's pages. Stripe returns to the first, which trusts nothing but Stripe's word. */
@Public()
@SignedLink()
@Controller('gift')
export class GiftPurchaseController {
  constructor(
    private readonly gifts: Gifts,
    private readonly sales: GiftSales,
    private readonly views: GiftViews,
    private readonly links: Links,
  ) {}

  @Get('purchase')
  async show(@Query('token') token: string): Promise<Answer> {
    const link = this.links.verify('gift-purchase', token) ?? deadLink('gift-purchase');
    await this.sales.settle(link.id);
    const gift = await this.boughtWith(link);
    if (!gift) return page('gifts/unpaid', { back: this.links.path('gift-order', link) });
    return page('gifts/purchase', {
      token,
      state: stateOf(gift),
      cents: gift.cents,
      returnedCents: gift.returnedCents,
      correctionsLeft: GIFT_CORRECTIONS - gift.corrections,
      certificate: await this.views.certificate(gift),
      certificatePath: this.links.path('gift-certificate', link),
    });
  }

  @Post('purchase/address')
  @Form({ page: ({ token }) => page('gifts/address', { token }) })
  async correct(@Body('token') token: unknown, @Body() address: AddressDto): Promise<Answer> {
    const link = this.links.verify('gift-purchase', token) ?? deadLink('gift-purchase');
    const title = (await this.gifts.correct(link, address)) ? 'Address changed' : 'Saved';
    return redirect(
      this.links.path('gift-purchase', link),
      success(title, `Your gift goes to ${address.email}.`),
    );
  }

  /** A browser prints the page's address at its foot, so this link can do nothing but show it. */
  @Get('certificate')
  async certificate(@Query('token') token: unknown): Promise<Answer> {
    const gift = await this.boughtWith(
      this.links.verify('gift-certificate', token) ?? deadLink('gift-purchase'),
    );
    if (!gift || gift.withdrawnAt) deadLink('gift-purchase');
    return page('gifts/certificate', await this.views.certificate(gift));
  }

  /** Null while it is not paid for. */
  private async boughtWith({ id, version }: LinkSubject): Promise<Gift | null> {
    const gift = await this.gifts.find(id);
    if (gift && (!gift.buyerId || gift.buyerLinkVersion !== version)) deadLink('gift-purchase');
    return gift;
  }
}
