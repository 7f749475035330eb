import { Body, Get, Post } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { PartnerBatches } from '../../../views/pages/admin/partners/costs.page.js';
import { BatchCosts } from '../../partners/costs/batch-costs.service.js';
import { Partners } from '../../partners/partners.service.js';
import { StockReports } from '../../partners/stock/stock-reports.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { Ids } from '../ids-in-body.js';
import { found, Id } from '../record-in-path.js';
import { CostDto } from './costs.dto.js';
import { PartnerActions } from './partner-actions.js';
import { batchView } from './partner-views.js';

/** Saying what batches cost, after they were added. */
@DeskController('admin')
export class CostsController {
  constructor(
    private readonly database: DataSource,
    private readonly partners: Partners,
    private readonly reports: StockReports,
    private readonly costs: BatchCosts,
    private readonly actions: PartnerActions,
  ) {}

  @Get('costs')
  async unknown(): Promise<Answer> {
    const all = await this.reports.withoutCost();
    const ids = all.map(({ partnerId }) => partnerId);
    const partners: PartnerBatches[] = [];
    for (const { id, name, hasCounter } of await this.partners.byIds(this.database.manager, ids)) {
      const batches = all.filter(({ partnerId }) => partnerId === id).map(batchView);
      partners.push({ id, name, hasCounter, batches, usual: await this.costs.usual(id) });
    }
    return page('admin/partners/costs', { partners });
  }

  @Post('partners/:id/costs')
  fillIn(
    @Id() id: string,
    @Ids('batches', 'batch', 'Please tick at least one batch') batches: string[],
    @Body() { cost, payable }: CostDto,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    return this.actions.perform(desk, id, 'batches.costed', async (transaction) => {
      const offered = { costCents: cost, payable: payable || undefined };
      const stored = await this.costs.fillIn(transaction, id, batches, offered);
      const [terms] = stored;
      return (
        terms && {
          facts: { count: stored.length, costCents: cost, payable: terms.payable },
          back: '/admin/costs',
        }
      );
    });
  }

  @Post('batches/:id/cost')
  @Form({
    page: ({ payable }, { params }) =>
      page('admin/partners/cost', { id: String(params.id), canBeRedeemed: payable === 'redeemed' }),
    invalidTitle: 'The cost was not saved',
  })
  async save(
    @Id() id: string,
    @Body() { cost, payable, seen }: CostDto,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    const { partnerId, terms } = found(await this.reports.batch(id));
    const key = terms ? 'batch.cost-corrected' : 'batches.costed';
    return this.actions.perform(desk, partnerId, key, async (transaction) => {
      const stored = await this.costs.set(
        transaction,
        id,
        { costCents: cost, payable: payable || undefined },
        seen,
      );
      return (
        stored && {
          facts: { count: 1, costCents: cost, payable: stored.payable },
          back: `/admin/batches/${id}`,
        }
      );
    });
  }
}
