import { Body, Get, Param, Post } from '@nestjs/common';
import type { PayerRow } from '../../../views/pages/admin/memberships/older-prices.page.js';
import { everyPeriod } from '../../club/membership.js';
import { money } from '../../club/money.js';
import { findPlan, type Plan } from '../../club/plans.js';
import { Clock } from '../../config/clock.js';
import { noticeEnd, startInWords } from '../../memberships/stripe/prices/coming-price.js';
import {
  PriceChanges,
  seenOfMove,
  seenOfNotice,
  type Payer,
} from '../../memberships/stripe/prices/price-changes.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { People } from '../../people/people.service.js';
import { page, type Answer } from '../../web/answers.js';
import { refuseIfChanged, SeenDto } from '../../web/forms/seen.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { found } from '../record-in-path.js';

/** Who pays an older price for a plan, and moving them to today's. */
@DeskController('admin/plans/:plan')
export class OlderPricesController {
  constructor(
    private readonly offer: CurrentOffer,
    private readonly changes: PriceChanges,
    private readonly people: People,
    private readonly clock: Clock,
  ) {}

  @Get('older-prices')
  async preview(@Param('plan') id: string): Promise<Answer> {
    const plan = await this.plan(id);
    const { toMove, moving } = await this.changes.of(plan);
    const found = await this.people.findAll([...toMove, ...moving].map(({ personId }) => personId));
    const people = new Map(found.map((person) => [person.id, person]));
    const row = (payer: Payer, toCents: number, noticeEndsAt: Date | null): PayerRow => ({
      id: payer.id,
      personId: payer.personId,
      email: people.get(payer.personId)?.email ?? '',
      name: people.get(payer.personId)?.name ?? '',
      pays: money(payer.cents),
      willPay: money(toCents),
      from: startInWords(noticeEndsAt ?? noticeEnd(this.clock.now()), payer),
    });
    return page('admin/memberships/older-prices', {
      plan: { id, name: plan.name, price: everyPeriod(plan.cents, plan.months) },
      toMove: toMove.map((payer) => ({
        ...row(payer, plan.cents, null),
        note:
          payer.outcome === 'undelivered'
            ? 'Their last notice did not arrive. Check their address.'
            : undefined,
      })),
      moving: moving.map((payer) => ({
        ...row(payer, payer.toCents ?? plan.cents, payer.noticeEndsAt),
        note: payer.noticeEndsAt ? undefined : 'Their notice has yet to leave.',
      })),
      inNotice: moving.filter((payer) => this.changes.canBeCalledOff(payer)).length,
      seen: seenOfMove(plan, toMove),
      seenNotice: seenOfNotice(moving),
    });
  }

  @Post('price-notice')
  async move(@Param('plan') id: string, @Body() { seen }: SeenDto, @AtDesk() desk: Desk): Promise<Answer> {
    const plan = await this.plan(id);
    return desk.perform(
      { key: 'price.notice-given', back: pathOf(plan), subject: plan.name },
      async (transaction) => {
        const count = await this.changes.move(transaction, plan, seen);
        return count > 0 && { facts: { count, terms: everyPeriod(plan.cents, plan.months) } };
      },
    );
  }

  @Post('price-notice/withdrawal')
  async callOff(@Param('plan') id: string, @Body() { seen }: SeenDto, @AtDesk() desk: Desk): Promise<Answer> {
    const plan = await this.plan(id);
    return desk.perform(
      { key: 'price.called-off', back: pathOf(plan), subject: plan.name },
      async (transaction) => {
        const { moving } = await this.changes.of(plan, transaction);
        if (moving.length > 0)
          refuseIfChanged(seen, seenOfNotice(moving), {
            text: 'Who is moving, or to what price, has changed since you opened this page. Nothing was called off.',
          });
        const count = await this.changes.callOff(transaction, plan.id);
        return count > 0 && { facts: { count } };
      },
    );
  }

  /** Another process may have repriced it a moment ago. */
  private async plan(id: string): Promise<Plan> {
    await this.offer.refresh();
    return found(findPlan(this.offer.now, id));
  }
}

const pathOf = ({ id }: Plan): string => `/admin/plans/${id}/older-prices`;
