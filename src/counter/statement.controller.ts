import { Get } from '@nestjs/common';
import { monthAndYear } from '../club/shipment-dates.js';
import { CardCosts } from '../shipments/costs/card-costs.service.js';
import { page, type Answer } from '../web/answers.js';
import { AtCounter, CounterController } from './phones/counter.guard.js';
import type { Phone } from './phones/phones.service.js';

/** The figures of the desk's statement, without its lines, which hold operators' notes. */
@CounterController()
export class StatementController {
  constructor(private readonly costs: CardCosts) {}

  @Get('statement')
  async show(@AtCounter() { partnerId, partnerName }: Phone): Promise<Answer> {
    const months = await this.costs.statement(partnerId);
    return page('counter/statement', {
      partner: partnerName,
      months: months.map(({ month, sent, spentCents, payable, paidCents, balance }) => ({
        name: monthAndYear(month),
        sent,
        spentCents,
        payable,
        paidCents,
        balance,
      })),
    });
  }
}
