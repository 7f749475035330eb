import { Body, Get, HttpCode, Param, Post, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import type { FormAnswer } from '../../views/shell.js';
import { scanPath } from '../club/counter.js';
import { Conflict, NotFound } from '../club/errors.js';
import { inDollars, money } from '../club/money.js';
import { failure } from '../club/toasts.js';
import type { Taking } from '../shipments/redemptions/takings.service.js';
import { page, redirect, type Answer } from '../web/answers.js';
import { Form } from '../web/forms/form.decorator.js';
import { wantsJson } from '../web/route.js';
import { isUuid, RedemptionDto, TakingDto } from './counter.dto.js';
import { Counter } from './counter.service.js';
import { AtCounter, CounterController } from './phones/counter.guard.js';
import type { Phone } from './phones/phones.service.js';
import { Screens, takingPath } from './screens.js';
import { refuse, wordsFor } from './verdicts.js';

/** Taking an amount from a card, and undoing that. */
@CounterController()
export class RedemptionsController {
  constructor(
    private readonly counter: Counter,
    private readonly screens: Screens,
  ) {}

  @Post('redemptions')
  @HttpCode(200)
  @Form({
    // The form comes back with its key, so pressing again is safe whatever became of the first press.
    page: ({ card = '', key = '', total }, { phone }) =>
      page('counter/card', { partner: phone?.partnerName, cardId: card, repeatKey: key, total }),
    saveFailed: failure('Not confirmed', 'We can’t tell whether that went through. Please try again.'),
  })
  async take(
    @AtCounter() phone: Phone,
    @Body() { card, code, amount: cents, total = cents, key }: RedemptionDto,
    @Req() request: Request,
  ): Promise<Answer | FormAnswer> {
    const attempt = await this.counter.take(phone, card ? { id: card } : { code }, {
      cents,
      key: key || undefined,
    });
    switch (attempt.verdict) {
      case 'taken': {
        const location = takingPath(attempt.id) + (total > cents ? `?total=${inDollars(total)}` : '');
        const message = `Took ${money(cents)}. ${money(attempt.leftCents)} is left on the card.`;
        return wantsJson(request) ? { message, location } : redirect(location);
      }
      case 'short': {
        const { id, balanceCents } = attempt.card;
        const owed = Math.max(total, cents);
        const words = {
          status: 409,
          title: `Only ${money(balanceCents)} left`,
          text: `Nothing was taken. Take ${money(balanceCents)}, and collect ${money(owed - balanceCents)} another way.`,
          location: `${scanPath(id)}&total=${inDollars(owed)}`,
        };
        return refuse(request, words, await this.screens.card(phone, attempt.card, owed));
      }
      case 'key-used': {
        const { earlier } = attempt;
        const words = {
          status: 409,
          title: 'Nothing more was taken',
          text: `This key has already taken ${money(earlier.cents)}${earlier.isUndone ? ', which was undone' : ''}.`,
          location: `${takingPath(earlier.id)}?again=yes`,
        };
        return refuse(request, words, this.screens.taking(phone, earlier, { again: true }));
      }
      default: {
        const words = { ...wordsFor(attempt), ...(card && { location: scanPath(card) }) };
        return refuse(request, words, await this.screens.refusal(phone, attempt, code));
      }
    }
  }

  @Get('redemptions/:id')
  async show(@AtCounter() phone: Phone, @Param('id') id: string, @Query() query: TakingDto): Promise<Answer> {
    return this.screens.taking(phone, await this.own(phone, id), query);
  }

  @Post('redemptions/:id/undo')
  async undo(@AtCounter() phone: Phone, @Param('id') id: string, @Req() request: Request): Promise<Answer> {
    const location = takingPath(id);
    try {
      await this.counter.undo(phone, await this.own(phone, id));
      return redirect(location);
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
      const words = { title: error.title, text: error.message };
      const screen = page('counter/refused', { partner: phone.partnerName, ...words });
      return refuse(request, { ...words, status: 409, location }, screen);
    }
  }

  private own(phone: Phone, id: string): Promise<Taking> {
    if (!isUuid(id)) throw new NotFound();
    return this.counter.taking(phone, id);
  }
}
