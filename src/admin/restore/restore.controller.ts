import { Get, Param, Post } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Finding } from '../../../views/components/desk/findings.js';
import { RECEIPT_MEGABYTES } from '../../club/cards.js';
import { Invalid } from '../../club/errors.js';
import { DataKey } from '../../database/data-key.js';
import { Hold } from '../../database/restores/hold.service.js';
import { LostCodes } from '../../partners/stock/lost-codes.service.js';
import { LostPackages } from '../../shipments/receipts/lost-packages.service.js';
import { readReceipt } from '../../shipments/receipts/receipt-file.js';
import { SENT_CARDS } from '../../shipments/receipts/sent-cards-step.service.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { Upload, UploadedBytes, type UploadedFile } from '../../web/uploads/upload.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { Id } from '../record-in-path.js';
import { Alerts } from './alerts.service.js';

const PAGE = '/admin/restore';

/** Leads an operator from a restore to the end of its hold. */
@DeskController('admin')
export class RestoreController {
  constructor(
    private readonly database: DataSource,
    private readonly hold: Hold,
    private readonly alerts: Alerts,
    private readonly lostPackages: LostPackages,
    private readonly lostCodes: LostCodes,
    private readonly dataKey: DataKey,
  ) {}

  @Get('restore')
  async show(): Promise<Answer> {
    const restore = await this.hold.current();
    if (!restore) return redirect('/admin');
    const reviewed = await this.hold.review(this.database.manager, restore);
    return page('admin/restore/restore', {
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
  @Form({ page: () => page('admin/restore/receipt', {}), invalidTitle: 'That receipt cannot be used' })
  @Upload({ field: 'file', megabytes: RECEIPT_MEGABYTES })
  takeBack(@UploadedBytes() file: UploadedFile | undefined, @AtDesk() desk: Desk): Promise<Answer> {
    if (!file) throw new Invalid({ file: 'Choose the file that came with the receipt’s mail' });
    const receipt = readReceipt(this.dataKey, file.bytes);
    if (!receipt)
      throw new Invalid({ file: 'This is not one of this club’s receipts, or it has been changed' });
    // Two receipts can be of one size, so the page's stamp cannot tell them apart. Their ids do.
    return desk.perform(
      { key: 'restore.receipt-recorded', back: PAGE, postKey: undefined },
      async (transaction) => {
        await this.lostPackages.takeBack(transaction, receipt);
        return { facts: { number: receipt.number } };
      },
    );
  }

  @Post('restore/steps/:step/:choice')
  answer(
    @Param('step') name: string,
    @Param('choice') choice: string,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    return desk.perform({ key: 'restore.step-answered', back: PAGE }, async (transaction) => {
      const subject = await this.hold.answer(transaction, name, choice);
      return subject !== undefined && { subject };
    });
  }

  @Post('restore/release')
  release(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'restore.hold-ended', back: '/admin' }, (transaction) =>
      this.hold.release(transaction),
    );
  }

  @Post('restore/planned-move')
  plannedMove(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'restore.move-confirmed', back: '/admin' }, (transaction) =>
      this.hold.releaseAfterMove(transaction),
    );
  }

  @Post('restore/snapshot')
  snapshot(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'restore.hold-begun', back: PAGE }, (transaction) =>
      this.hold.beginAfterDowntime(transaction),
    );
  }

  @Post('restore/downtime')
  downtime(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'restore.downtime-explained', back: '/admin' }, (transaction) =>
      this.hold.forgetDowntimes(transaction),
    );
  }

  @Post('set-asides/:id/settlement')
  settle(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('codes.reissued', async (transaction) => {
      const settled = await this.lostCodes.settle(transaction, id);
      return settled && { subjectId: settled.partnerId, subject: settled.name };
    });
  }
}
