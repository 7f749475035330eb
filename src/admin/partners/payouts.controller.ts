import { Body, Get, Post } from '@nestjs/common';
import { Clock } from '../../config/clock.js';
import { Hold } from '../../database/restores/hold.service.js';
import { Payouts } from '../../partners/costs/payouts.service.js';
import { Partners } from '../../partners/partners.service.js';
import { CardCosts } from '../../shipments/costs/card-costs.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { momentOf } from '../lost-day.js';
import { found, Id } from '../record-in-path.js';
import { PayoutDto } from './costs.dto.js';
import { PartnerActions } from './partner-actions.js';
import { nameAndId } from './partner-views.js';

/** What the club owes a partner, and what it has paid. */
@DeskController('admin')
export class PayoutsController {
  constructor(
    private readonly partners: Partners,
    private readonly costs: CardCosts,
    private readonly payouts: Payouts,
    private readonly actions: PartnerActions,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {}

  @Get('partners/:id/statement')
  async statement(@Id() id: string): Promise<Answer> {
    const partner = nameAndId(found(await this.partners.find(id)));
    return page('admin/partners/statement', { partner, months: await this.costs.statement(id) });
  }

  @Post('partners/:id/payouts')
  @Form({
    page: (_, { params }) => page('admin/partners/payout', { id: String(params.id) }),
    invalidTitle: 'No payout was recorded',
  })
  async record(
    @Id() id: string,
    @Body() { amount: cents, note, day, key, seen }: PayoutDto,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    const at = momentOf(day, await this.hold.current(), this.clock.now());
    const payout = { id: key || undefined, cents, note, at, seen };
    return this.actions.perform(
      desk,
      id,
      'payout.recorded',
      async (transaction) => (await this.payouts.record(transaction, id, payout)) && { facts: { cents } },
    );
  }

  @Post('payouts/:id/reversal')
  async reverse(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const payout = found(await this.payouts.find(id));
    return this.actions.perform(
      desk,
      payout.partnerId,
      'payout.reversed',
      async (transaction) =>
        (await this.payouts.reverse(transaction, payout)) && { facts: { cents: payout.cents } },
    );
  }
}
