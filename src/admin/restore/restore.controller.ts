import { Controller, Get, Param, Post } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Finding } from '../../../views/components/desk/findings.js';
import { RECEIPT_MEGABYTES } from '../../club/cards.js';
import { Conflict, Invalid } from '../../club/errors.js';
import { DataKey } from '../../database/data-key.js';
import { Hold } from '../../database/restores/hold.service.js';
import { LostCodes } from '../../partners/stock/lost-codes.service.js';
import { LostPackages } from '../../shipments/receipts/lost-packages.service.js';
import { readReceipt } from '../../shipments/receipts/receipt-file.js';
import { SENT_CARDS } from '../../shipments/receipts/sent-cards-step.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { Upload, UploadedBytes, type UploadedFile } from '../../web/uploads/upload.decorator.js';
import { Activity } from '../activity/activity.service.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { Id } from '../record-in-path.js';
import { Alerts } from './alerts.service.js';

const PAGE = '/admin/restore';

/** Leads an operator from a restore to the end of its hold. */
@OperatorsOnly()
@Controller('admin')
export class RestoreController {
  constructor(
    private readonly database: DataSource,
    private readonly hold: Hold,
    private readonly alerts: Alerts,
    private readonly lostPackages: LostPackages,
    private readonly lostCodes: LostCodes,
    private readonly dataKey: DataKey,
    private readonly activity: Activity,
  ) {}

  @Get('restore')
  async show(): Promise<Answer> {
    const restore = await this.hold.current();
    if (!restore) return redirect('/admin');
    const reviewed = await this.hold.review(this.database.manager, restore);
    return page('admin/restore', {
      hold: await this.alerts.describe(restore),
      steps: reviewed.map(({ step: { name, title }, notes, choices, answer }) => ({
        title,
        findings: notes.map(({ isLoss, ...note }): Finding => ({
          ...note,
          tone: isLoss ? 'bad' : answer ? 'good' : 'watch',
        })),
        choices: Object.entries(choices).map(([value, label]) => ({
          label,
          path: `${PAGE}/steps/${name}/${value}`,
          isChosen: value === answer,
        })),
        takesReceipts: name === SENT_CARDS,
      })),
    });
  }

  @Post('restore/receipts')
  @Form({ page: () => page('admin/receipt', {}), invalidTitle: 'That receipt cannot be used' })
  @Upload({ field: 'file', megabytes: RECEIPT_MEGABYTES })
  takeBack(
    @UploadedBytes() file: UploadedFile | undefined,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    if (!file) throw new Invalid({ file: 'Choose the file that came with the receipt’s mail' });
    const receipt = readReceipt(this.dataKey, file.bytes);
    if (!receipt)
      throw new Invalid({ file: 'This is not one of this club’s receipts, or it has been changed' });
    const line = { action: `Recorded the cards of receipt ${receipt.number}`, back: PAGE };
    // Two receipts can be of one size, so the page's stamp cannot tell them apart. Their ids do.
    return this.activity.perform({ ...desk, postKey: undefined }, line, async (transaction) => {
      if (await this.lostPackages.takeBack(transaction, receipt)) return true;
      throw new Conflict(
        'Nothing changed',
        (await this.hold.isOn(transaction))
          ? `The club has receipt ${receipt.number} already.`
          : 'The club is not on hold, so it takes no receipt.',
      );
    });
  }

  @Post('restore/steps/:step/:choice')
  answer(
    @Param('step') name: string,
    @Param('choice') choice: string,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    return this.activity.perform(
      desk,
      { action: 'Answered a step after a restore', back: PAGE },
      async (transaction) => {
        const subject = await this.hold.answer(transaction, name, choice);
        return subject !== undefined && { subject };
      },
    );
  }

  @Post('restore/release')
  release(@CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const line = { action: 'Ended the hold after a restore', back: '/admin' };
    return this.activity.perform(desk, line, (transaction) => this.hold.release(transaction));
  }

  @Post('restore/planned-move')
  plannedMove(@CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const line = { action: 'Ended the hold after a planned move', back: '/admin' };
    return this.activity.perform(desk, line, (transaction) => this.hold.releaseAfterMove(transaction));
  }

  @Post('set-asides/:id/settlement')
  settle(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(
      desk,
      { action: 'Got new codes for those set aside' },
      async (transaction) => {
        const settled = await this.lostCodes.settle(transaction, id);
        return settled && { subjectId: settled.partnerId, subject: settled.name };
      },
    );
  }
}
