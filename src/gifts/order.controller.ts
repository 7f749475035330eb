import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { NotFound } from '../club/errors.js';
import { Links } from '../links/links.service.js';
import { GiftCheckout } from '../memberships/stripe/gift-checkout.service.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { builtPicture } from '../pictures/built-pictures.js';
import { Public } from '../web/access.guard.js';
import { page, redirect, sharedPage, type Answer } from '../web/answers.js';
import { Form } from '../web/forms/form.decorator.js';
import { OrderDto } from './gift.dto.js';
import { GiftSales } from './sales.service.js';

/** Where anyone buys a gift, while gifts are on sale. */
@Public()
@Controller('gift')
export class GiftOrderController {
  constructor(
    private readonly sales: GiftSales,
    private readonly checkout: GiftCheckout,
    private readonly offer: CurrentOffer,
    private readonly links: Links,
  ) {}

  @Get()
  show(): Answer {
    if (!this.offer.now.switches.gifts) throw new NotFound();
    return sharedPage('gifts/order', {
      picture: builtPicture('gift-wrap'),
      takesCards: this.checkout.mode !== null,
    });
  }

  @Post()
  @Form({
    page: (typed, _, { switches }) =>
      switches.gifts
        ? page('gifts/order', { picture: builtPicture('gift-wrap'), takesCards: true, typed })
        : page('site/not-found', {}),
  })
  async order(@Body() form: OrderDto): Promise<Answer> {
    return redirect(await this.sales.order(form));
  }

  /** Stripe's way back, to the form as it was filled in. */
  @Get('order')
  async again(@Query('token') token: unknown): Promise<Answer> {
    const link = this.links.verify('gift-order', token);
    const order = link && this.offer.now.switches.gifts && (await this.sales.findOrder(link.id));
    if (!order) return redirect('/gift');
    const { planId: plan, to: name, recipientEmail: email, message, sendOn, from, buyerEmail } = order;
    const typed = { plan, name, email, message, sendOn, from, buyerEmail };
    return page('gifts/order', { picture: builtPicture('gift-wrap'), takesCards: true, typed });
  }
}
