import { Body, Get, Post, Query } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { NewLine } from '../../activity/activity.service.js';
import type { ActivityKey } from '../../activity/wording.js';
import { Conflict } from '../../club/errors.js';
import { failure } from '../../club/toasts.js';
import { termsFingerprint } from '../../partners/costs/batch-costs.service.js';
import { CounterAndSheet } from '../../partners/counter-and-sheet.service.js';
import type { Partner } from '../../partners/partner.entity.js';
import { Partners } from '../../partners/partners.service.js';
import type { CardCode } from '../../partners/stock/card-code.entity.js';
import { StockReports } from '../../partners/stock/stock-reports.service.js';
import { Stock, type RevealedCode } from '../../partners/stock/stock.service.js';
import { page, redirect, refusal, type Answer } from '../../web/answers.js';
import { CounterPages } from '../counters/counter-pages.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { ListFilter, paged } from '../lists.js';
import { found, Id } from '../record-in-path.js';
import { CodeSearchDto } from './codes.dto.js';
import { PartnerActions } from './partner-actions.js';
import { batchView, codeRow, shortDay, nameAndId } from './partner-views.js';

/** Batches and single codes. A code is shown only in answer to a post, which is recorded. */
@DeskController('admin')
export class StockController {
  constructor(
    private readonly database: DataSource,
    private readonly partners: Partners,
    private readonly counterAndSheet: CounterAndSheet,
    private readonly stock: Stock,
    private readonly reports: StockReports,
    private readonly actions: PartnerActions,
    private readonly counterPages: CounterPages,
  ) {}

  @Get('batches/:id')
  async batch(@Id() id: string, @Query() filter: ListFilter): Promise<Answer> {
    const batch = found(await this.reports.batch(id));
    const partner = await this.partnerOf(batch);
    return page('admin/partners/batch', {
      partner: nameAndId(partner),
      batch: batchView(batch),
      hasCounter: partner.counterSince !== null,
      seen: termsFingerprint(batch.terms),
      list: await paged(this.reports.codesOf(id), filter, (code) =>
        codeRow(code, this.reports.stateOf(code)),
      ),
    });
  }

  @Post('batches/:id/withdrawal')
  async withdrawBatch(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const { partnerId } = found(await this.reports.batch(id));
    return this.actions.perform(desk, partnerId, 'codes.withdrawn', async (transaction) => {
      const count = await this.stock.withdraw(transaction, { batchId: id });
      return count && { facts: { count } };
    });
  }

  @Post('batches/:id/sheet')
  async sheet(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const batch = found(await this.reports.batch(id));
    const partner = await this.partnerOf(batch);
    if (partner.counterSince)
      throw new Conflict('No sheet', 'This partner has a counter, which is the one record of its cards.');
    const codes = await this.revealCodes(
      desk,
      partner,
      { key: 'codes.sheet-opened' },
      async (transaction) => {
        await this.counterAndSheet.giveSheet(transaction, partner.id);
        return this.reports.sheetIds(transaction, batch);
      },
    );
    return page('admin/partners/sheet', {
      partner: nameAndId(partner),
      batchId: id,
      addedAt: batchView(batch).addedAt,
      valueCents: batch.leastCents,
      expiresOn: shortDay(codes[0]?.expiresOn),
      codes: codes.map(({ code }) => code).sort(),
    });
  }

  /** A post, so that the code is in no address bar and no log. */
  @Post('partners/:id/cards/search')
  async search(@Id() id: string, @Body() { code }: CodeSearchDto): Promise<Answer> {
    const codeId = await this.stock.lookUp(this.database.manager, id, code);
    if (codeId) return redirect(`/admin/codes/${codeId}`);
    const text = 'This partner has no such code.';
    return refusal(422, failure('Not found', text), { code: text });
  }

  @Get('codes/:id')
  async code(@Id() id: string): Promise<Answer> {
    return this.codePage(found(await this.reports.code(id)));
  }

  @Post('codes/:id/look')
  async lookAtCode(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const stored = found(await this.reports.code(id));
    const partner = await this.partnerOf(stored);
    const line = { key: 'code.seen', facts: { number: stored.number } } as const;
    const { code, pin, link } = found(
      (await this.revealCodes(desk, partner, line, () => Promise.resolve([id])))[0],
    );
    return this.codePage(stored, { code, pin, link });
  }

  @Post('codes/:id/withdrawal')
  async withdrawCode(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const { partnerId, number } = found(await this.reports.code(id));
    return this.actions.perform(
      desk,
      partnerId,
      'code.withdrawn',
      async (transaction) =>
        (await this.stock.withdraw(transaction, { id })) > 0 && {
          facts: { number },
          back: `/admin/codes/${id}`,
        },
    );
  }

  private async codePage(
    stored: CardCode,
    secrets?: Pick<RevealedCode, 'code' | 'pin' | 'link'>,
  ): Promise<Answer> {
    const partner = nameAndId(await this.partnerOf(stored));
    const row = codeRow(stored, this.reports.stateOf(stored));
    const takings = await this.counterPages.takingsOfCard(stored);
    return page('admin/partners/code', { ...row, partner, batchId: stored.batchId, secrets, takings });
  }

  /** The codes are given only once the line under Activity is committed. */
  private revealCodes<Key extends ActivityKey>(
    desk: Desk,
    { id, name }: Partner,
    line: NewLine<Key>,
    ids: (transaction: EntityManager) => Promise<string[]>,
  ): Promise<RevealedCode[]> {
    return this.database.transaction(async (transaction) => {
      await desk.record({ ...line, subjectId: id, subject: name }, transaction);
      return this.stock.reveal(transaction, await ids(transaction));
    });
  }

  private async partnerOf({ partnerId }: { partnerId: string }): Promise<Partner> {
    return found(await this.partners.find(partnerId));
  }
}
