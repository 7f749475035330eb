import { Body, Get, Post, Res } from '@nestjs/common';
import type { Response } from 'express';
import { monthAndYear } from '../../club/shipment-dates.js';
import { success } from '../../club/toasts.js';
import { Shipments } from '../../shipments/shipments.service.js';
import { EarlyAnswer, page, redirect, type Answer } from '../../web/answers.js';
import { SeenDto } from '../../web/forms/seen.js';
import { AtDesk, DeskController, type Desk, type Details } from '../desk.js';
import { showMail } from '../mail/show-mail.js';
import { Month, PartnerIds } from './parameters.js';
import { SendNowDto } from './send-now.dto.js';
import { ShipmentPages } from './shipment-pages.service.js';

/** Why an action had nothing to do. What the operator wanted is so already, so none is an error. */
const nothingToDo = {
  'same-partners': success('Nothing to change', 'These are the shipment’s partners already.'),
  'already-approved': success('Nothing to change', 'This shipment is approved already.'),
  'already-sending': success('Already on its way', 'These packages are being made right now.'),
  'nobody-owed': success('Nothing to send', 'No member is still owed this month’s package.'),
};

const aboutMonth = (month: string): Details => ({
  subject: monthAndYear(month),
  back: `/admin/shipments/${month}`,
});

function endWithNothingToDo(month: string, why: keyof typeof nothingToDo): never {
  throw new EarlyAnswer(redirect(`/admin/shipments/${month}`, nothingToDo[why]));
}

@DeskController('admin/shipments')
export class ShipmentsController {
  constructor(
    private readonly shipments: Shipments,
    private readonly pages: ShipmentPages,
  ) {}

  @Get()
  async index(): Promise<Answer> {
    return page('admin/shipments/shipments', await this.pages.list());
  }

  @Get(':month')
  async show(@Month() month: string): Promise<Answer> {
    return page('admin/shipments/shipment', await this.pages.show(month));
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
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    return desk.perform({ key: 'shipment.partners-picked', ...aboutMonth(month) }, async (transaction) => {
      const changed = await this.shipments.choosePartners(transaction, month, partnerIds, seen);
      return changed || endWithNothingToDo(month, 'same-partners');
    });
  }

  @Post(':month/approval')
  approve(@Month() month: string, @Body() { seen }: SeenDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform(
      { key: 'shipment.approved', ...aboutMonth(month) },
      async (transaction) =>
        (await this.shipments.approve(transaction, month, seen)) ||
        endWithNothingToDo(month, 'already-approved'),
    );
  }

  @Post(':month/approval-withdrawal')
  withdrawApproval(@Month() month: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'shipment.approval-withdrawn', ...aboutMonth(month) }, (transaction) =>
      this.shipments.withdrawApproval(transaction, month),
    );
  }

  @Post(':month/dispatch')
  sendNow(
    @Month() month: string,
    @Body() { newcomers, includeNewcomers, seen, seenWithNewcomers }: SendNowDto,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    return desk.perform({ key: 'shipment.started', ...aboutMonth(month) }, async (transaction) => {
      const result = await this.shipments.sendNow(transaction, month, {
        withNewcomers: newcomers === 'yes' || includeNewcomers,
        seen: includeNewcomers ? seenWithNewcomers : seen,
      });
      return result === 'started' || endWithNothingToDo(month, result);
    });
  }
}
