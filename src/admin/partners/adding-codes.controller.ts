import { randomUUID } from 'node:crypto';
import { applyDecorators, Body, Controller, Get, Post } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { counted } from '../../club/counted.js';
import { partnerLimits } from '../../club/partners.js';
import { failure } from '../../club/toasts.js';
import { Clock } from '../../config/clock.js';
import { DataKey } from '../../database/data-key.js';
import { Partners } from '../../partners/partners.service.js';
import { Batches, type AddedBatch } from '../../partners/stock/batches.service.js';
import { readCodes, type CodeList } from '../../partners/stock/read-codes.js';
import { sealCodes, unsealCodes, type SealedCodes } from '../../partners/stock/sealed-codes.js';
import { TableError } from '../../tables/read-table.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, redirect, refusal, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { InvalidForm } from '../../web/forms/form.pipe.js';
import { Upload, UploadedBytes, type UploadedFile } from '../../web/uploads/upload.decorator.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { found, Id } from '../record-in-path.js';
import { outcomeOf, previewOf } from './code-preview.js';
import { ClubCodesDto, CodesDto, ConfirmationDto } from './codes.dto.js';
import { PartnerActions, partnerPath } from './partner-actions.service.js';
import { nameAndId } from './partner-views.js';

const CodesForm = (route: 'cards' | 'cards/preview'): MethodDecorator =>
  applyDecorators(
    Post(route),
    Form({
      page: (_, { params }) =>
        page('admin/partners/add-codes', { id: String(params.id), route, batch: randomUUID() }),
      invalidTitle: 'No codes were added',
    }),
    Upload({ field: 'file', megabytes: partnerLimits.codesMegabytes }),
  );

const stalePreview = failure('No codes were added', 'That preview cannot be used. Paste the codes again.');

/** Putting codes into stock: at once, after a preview, or by having the club make them. */
@OperatorsOnly()
@Controller('admin/partners/:id')
export class AddingCodesController {
  constructor(
    private readonly database: DataSource,
    private readonly partners: Partners,
    private readonly batches: Batches,
    private readonly actions: PartnerActions,
    private readonly dataKey: DataKey,
    private readonly clock: Clock,
  ) {}

  @Get('cards')
  async form(@Id() id: string): Promise<Answer> {
    const { name } = found(await this.partners.find(id));
    return page('admin/partners/add-codes', { id, name, route: 'cards/preview', batch: randomUUID() });
  }

  @CodesForm('cards')
  async add(
    @Id() id: string,
    @Body() form: CodesDto,
    @UploadedBytes() file: UploadedFile | undefined,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    const { codes, damaged } = await this.read(form, file);
    return this.store(desk, { partnerId: id, codes, damagedLines: damaged.map(({ line }) => line) });
  }

  @CodesForm('cards/preview')
  async preview(
    @Id() id: string,
    @Body() form: CodesDto,
    @UploadedBytes() file: UploadedFile | undefined,
  ): Promise<Answer> {
    const partner = found(await this.partners.find(id));
    const list = await this.read(form, file);
    const damagedLines = list.damaged.map(({ line }) => line);
    return page('admin/partners/preview', {
      ...previewOf(list, await this.batches.compare(this.database.manager, id, list.codes)),
      partner: nameAndId(partner),
      sealed: sealCodes(this.dataKey, { partnerId: id, codes: list.codes, damagedLines }),
    });
  }

  /** A workbook is compressed, so its codes may take more room than the file did. */
  @Post('cards/confirmation')
  @Upload({ field: 'file', megabytes: 4 * partnerLimits.codesMegabytes })
  async confirm(
    @Id() id: string,
    @Body() { sealed, restore }: ConfirmationDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    const previewed = unsealCodes(this.dataKey, sealed, id);
    return previewed ? this.store(desk, previewed, restore) : refusal(422, stalePreview);
  }

  @Post('club-codes')
  @Form({
    page: (_, { params }) =>
      page('admin/partners/add-codes', {
        id: String(params.id),
        route: 'cards/preview',
        batch: randomUUID(),
      }),
    invalidTitle: 'No codes were made',
  })
  make(
    @Id() id: string,
    @Body() { count, value, expires, batch }: ClubCodesDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    this.refuseIfPast(expires);
    const order = { id: batch || undefined, count, valueCents: value, expiresOn: expires };
    return this.actions.perform(desk, id, `Made ${counted(count, 'code')}`, async (transaction) => {
      const batchId = await this.batches.make(transaction, id, order);
      return batchId !== undefined && { back: `/admin/batches/${batchId}` };
    });
  }

  /** Refuses a list in which no line is usable. */
  private async read({ codes, value, expires }: CodesDto, file?: UploadedFile): Promise<CodeList> {
    const refuse = (message: string): InvalidForm => new InvalidForm({ [file ? 'file' : 'codes']: message });
    if (file && codes.trim()) throw refuse('Paste the codes or choose a file, but not both');
    this.refuseIfPast(expires);
    const defaults = { valueCents: value, expiresOn: expires, today: this.clock.today().date };
    const list = await readCodes(file?.bytes ?? codes, defaults).catch((error: unknown) => {
      throw error instanceof TableError ? refuse(error.message) : error;
    });
    if (list.codes.length > 0) return list;
    const [first] = list.damaged;
    if (!first)
      throw refuse(file ? 'There are no codes in this file' : 'Please paste the codes, or choose a file');
    if (!value && list.columns.value === undefined)
      throw new InvalidForm({ value: 'Please give the cards’ value' });
    throw refuse(`No line can be used. Line ${first.line}: ${first.reason}`);
  }

  private async store(desk: DeskRequest, list: SealedCodes, restore = false): Promise<Answer> {
    const { partnerId, codes, damagedLines } = list;
    let batch: AddedBatch | undefined;
    const answer = await this.actions.perform(desk, partnerId, 'Added codes', async (transaction) => {
      batch = await this.batches.add(transaction, partnerId, codes, {
        restore,
        damaged: damagedLines.length,
      });
      return batch.added > 0 && { action: `Added ${counted(batch.added, 'code')}` };
    });
    // A repeat of a post that was stored already does no work, and its answer says so.
    return batch ? redirect(partnerPath(partnerId), outcomeOf(batch, codes.length, damagedLines)) : answer;
  }

  private refuseIfPast(lastDay?: string): void {
    if (lastDay && lastDay <= this.clock.today().date) {
      throw new InvalidForm({ expires: 'The last day must be after today' });
    }
  }
}
