import { Body, Get, Param, Post, Query } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { findPlan, price, type Plan } from '../../club/plans.js';
import { portlandTime } from '../../club/times.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { Plans } from '../../offer/plans.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { fingerprint, refuseIfChanged } from '../../web/forms/seen.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { found } from '../record-in-path.js';
import { NewPlanDto, PlaceDto, PlanChangesDto } from './plan.dto.js';

type PlanKey = `plan.${'added' | 'changed' | 'moved' | 'flagged' | 'retired' | 'restored'}`;

const seenOf = ({ name, cents, note }: Plan): string => fingerprint(name, cents, note);

/** The pages take the plans from the shell, so a refused form comes back without the database. */
@DeskController('admin/plans')
export class PlansController {
  constructor(
    private readonly plans: Plans,
    private readonly offer: CurrentOffer,
  ) {}

  @Get()
  async index(): Promise<Answer> {
    await this.offer.refresh();
    return page('admin/plans/plans', {});
  }

  @Get(':id')
  async show(@Param('id') id: string): Promise<Answer> {
    await this.offer.refresh();
    const plan = found(findPlan(this.offer.now, id));
    const prices = (await this.plans.prices())
      .filter(({ planId }) => planId === id)
      .map((row) => ({
        id: String(row.id),
        cents: row.cents,
        months: row.months,
        since: portlandTime(row.createdAt),
      }));
    return page('admin/plans/plan', { id, prices, seen: seenOf(plan) });
  }

  @Post()
  @Form({ page: () => page('admin/plans/plans', {}) })
  add(@Body() { name, months, price: cents, note }: NewPlanDto, @AtDesk() desk: Desk): Promise<Answer> {
    return this.perform(desk, 'plan.added', (transaction) =>
      this.plans.add(transaction, { name, months, cents, note }),
    );
  }

  @Post(':id')
  @Form({ page: ({ seen }, { params }) => page('admin/plans/plan', { id: String(params.id), seen }) })
  change(@Param('id') id: string, @Body() form: PlanChangesDto, @AtDesk() desk: Desk): Promise<Answer> {
    return this.perform(desk, 'plan.changed', async (transaction) => {
      const { plan } = await this.plans.lock(transaction, id);
      refuseIfChanged(form.seen, seenOf(plan), {
        text: 'This plan has been changed since you opened it. Save again to replace that with yours.',
        saved: { Name: plan.name, Price: price(plan.cents), 'Its own line': plan.note },
        canOverwrite: true,
      });
      return this.plans.change(transaction, id, { name: form.name, cents: form.price, note: form.note });
    });
  }

  @Post(':id/move')
  move(@Param('id') id: string, @Query() { to }: PlaceDto, @AtDesk() desk: Desk): Promise<Answer> {
    return this.perform(desk, 'plan.moved', (transaction) => this.plans.move(transaction, id, to));
  }

  @Post(':id/flag')
  feature(@Param('id') id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return this.perform(desk, 'plan.flagged', (transaction) => this.plans.feature(transaction, id));
  }

  @Post(':id/retirement')
  retire(@Param('id') id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return this.perform(desk, 'plan.retired', (transaction) => this.plans.retire(transaction, id));
  }

  @Post(':id/return')
  restore(@Param('id') id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return this.perform(desk, 'plan.restored', (transaction) => this.plans.restore(transaction, id));
  }

  /** A new or edited plan leads to its own page, and anything else to all of them. */
  private async perform(
    desk: Desk,
    key: PlanKey,
    work: (transaction: EntityManager) => Promise<Plan | null>,
  ): Promise<Answer> {
    // A line's subject has a UUID, which a plan's id is not.
    const answer = await desk.perform({ key, subjectId: undefined }, async (transaction) => {
      const plan = await work(transaction);
      if (!plan) return null;
      const { id, name, cents, months } = plan;
      const back = key === 'plan.added' || key === 'plan.changed' ? `/admin/plans/${id}` : '/admin/plans';
      return { facts: { name, cents, months }, back };
    });
    await this.offer.refresh();
    return answer;
  }
}
