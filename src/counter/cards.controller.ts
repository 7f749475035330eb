import { Body, Get, Post, Query, Req } from '@nestjs/common';
import type { Request } from 'express';
import { scanPath } from '../club/counter.js';
import { redirect, type Answer } from '../web/answers.js';
import { CodeDto, isUuid, ScanDto } from './counter.dto.js';
import { Counter, type Checked } from './counter.service.js';
import { AtCounter, CounterController } from './phones/counter.guard.js';
import type { Phone } from './phones/phones.service.js';
import { Screens } from './screens.js';
import { refuse, wordsFor } from './verdicts.js';

/** Finding a card. Nothing here changes its balance. */
@CounterController()
export class CounterCardsController {
  constructor(
    private readonly counter: Counter,
    private readonly screens: Screens,
  ) {}

  @Get()
  home(@AtCounter() phone: Phone): Promise<Answer> {
    return this.screens.home(phone);
  }

  @Get('card')
  async scan(
    @AtCounter() phone: Phone,
    @Query() { id, total }: ScanDto,
    @Req() request: Request,
  ): Promise<Answer> {
    const checked: Checked = isUuid(id) ? await this.counter.check(phone, { id }) : { verdict: 'unknown' };
    if (checked.verdict === 'good') return this.screens.card(phone, checked.card, total);
    return refuse(request, wordsFor(checked), await this.screens.refusal(phone, checked));
  }

  /** A post, so that the code is in no address bar and no history. */
  @Post('card')
  async type(@AtCounter() phone: Phone, @Body() { code }: CodeDto, @Req() request: Request): Promise<Answer> {
    if (!code) return redirect('/counter');
    const checked = await this.counter.check(phone, { code });
    if (checked.verdict === 'good') return redirect(scanPath(checked.card.id));
    return refuse(request, wordsFor(checked), await this.screens.refusal(phone, checked, code));
  }
}
