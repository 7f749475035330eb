import { Body, Controller, Get, Post, Res } from '@nestjs/common';
import type { Response } from 'express';
import type { EntityManager } from 'typeorm';
import { monthAndYear } from '../../club/shipment-dates.js';
import { success } from '../../club/toasts.js';
import { ShipmentStatuses } from '../../shipments/shipment-statuses.service.js';
import { lockShipment, Shipments } from '../../shipments/shipments.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { EarlyAnswer, page, redirect, type Answer } from '../../web/answers.js';
import { refuseIfChanged, SeenDto } from '../../web/forms/seen.js';
import { Activity } from '../activity/activity.service.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { showMail } from '../mail/show-mail.js';
import { Month, PartnerIds } from './parameters.js';
import { SendNowDto } from './send-now.dto.js';
import { lineupFingerprint, ShipmentPages } from './shipment-pages.service.js';

/** Why an action had nothing to do. What the operator wanted is so already, so none is an error. */
const nothingToDo = {
  'same-partners': success('Nothing to change', 'These are the shipment’s partners already.'),
  'already-approved': success('Nothing to change', 'This shipment is approved already.'),
  'already-sending': success('Already on its way', 'These packages are being made right now.'),
  'nobody-owed': success('Nothing to send', 'No member is still owed this month’s package.'),
};

function endWithNothingToDo(month: string, why: keyof typeof nothingToDo): never {
  throw new EarlyAnswer(redirect(`/admin/shipments/${month}`, nothingToDo[why]));
}

@OperatorsOnly()
@Controller('admin/shipments')
export class ShipmentsController {
  constructor(
    private readonly shipments: Shipments,
    private readonly statuses: ShipmentStatuses,
    private readonly pages: ShipmentPages,
    private readonly activity: Activity,
  ) {}

  @Get()
  async index(): Promise<Answer> {
    return page('admin/shipments', await this.pages.list());
  }

  @Get(':month')
  async show(@Month() month: string): Promise<Answer> {
    return page('admin/shipment', await this.pages.show(month));
  }

  @Get(':month/preview')
  async preview(@Month() month: string, @Res() response: Response): Promise<void> {
    showMail(response, await this.pages.preview(month));
  }

  @Post(':month')
  choosePartners(
    @Month() month: string,
    @PartnerIds('partners', { required: 'Pick at least one partner' }) partnerIds: string[],
    @Body() { seen }: SeenDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    return this.perform(desk, month, 'Picked a shipment’s partners', async (transaction) => {
      await this.refuseUnseenLineup(transaction, month, seen);
      const changed = await this.shipments.choosePartners(transaction, month, partnerIds);
      return changed || endWithNothingToDo(month, 'same-partners');
    });
  }

  @Post(':month/approval')
  approve(
    @Month() month: string,
    @Body() { seen }: SeenDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    return this.perform(
      desk,
      month,
      'Approved a shipment',
      async (transaction) =>
        (await this.shipments.approve(transaction, month, seen)) ||
        endWithNothingToDo(month, 'already-approved'),
    );
  }

  @Post(':month/approval-withdrawal')
  withdrawApproval(@Month() month: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.perform(desk, month, 'Withdrew a shipment’s approval', (transaction) =>
      this.shipments.withdrawApproval(transaction, month),
    );
  }

  @Post(':month/dispatch')
  sendNow(
    @Month() month: string,
    @Body() { newcomers, includeNewcomers, seen, seenWithNewcomers }: SendNowDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    return this.perform(desk, month, 'Started sending a shipment', async (transaction) => {
      const dispatch = await this.shipments.sendNow(transaction, month, {
        withNewcomers: newcomers === 'yes' || includeNewcomers,
        seen: includeNewcomers ? seenWithNewcomers : seen,
      });
      return dispatch === 'started' || endWithNothingToDo(month, dispatch);
    });
  }

  /** Saving partners withdraws the approval, so an old tab must not do it over a choice that it never showed. */
  private async refuseUnseenLineup(transaction: EntityManager, month: string, seen: string): Promise<void> {
    await lockShipment(transaction, month);
    refuseIfChanged(seen, lineupFingerprint(await this.statuses.of(month, transaction)), {
      text: 'Nothing was saved: this shipment’s partners or its approval have changed meanwhile.',
    });
  }

  private perform(
    desk: DeskRequest,
    month: string,
    action: string,
    work: (transaction: EntityManager) => Promise<boolean>,
  ): Promise<Answer> {
    const back = `/admin/shipments/${month}`;
    return this.activity.perform(desk, { action, subject: monthAndYear(month), back }, work);
  }
}
