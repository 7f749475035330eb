import { randomUUID } from 'node:crypto';
import { applyDecorators, Body, Get, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { Invalid } from '../../club/errors.js';
import { partnerLimits } from '../../club/partners.js';
import { SHOWN_FIELD } from '../../club/table-preview.js';
import { failure } from '../../club/toasts.js';
import { Clock } from '../../config/clock.js';
import { DataKey } from '../../database/data-key.js';
import { BatchCosts } from '../../partners/costs/batch-costs.service.js';
import { Partners } from '../../partners/partners.service.js';
import { Batches } from '../../partners/stock/batches.service.js';
import { CARD_QUESTIONS } from '../../partners/stock/read-codes.js';
import { unsealList, type OfferedList } from '../../partners/stock/sealed-list.js';
import { isAsShown, readOffer, refuseUnlessUsable } from '../../partners/stock/usable-list.js';
import { answersIn } from '../../tables/answers.js';
import { page, refusal, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { Upload, UploadedBytes, type UploadedFile } from '../../web/uploads/upload.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { found, Id } from '../record-in-path.js';
import { CardLists } from './card-lists.js';
import { ClubCodesDto, CodesDto, ConfirmationDto, costsIn, termsIn } from './codes.dto.js';
import { PartnerActions } from './partner-actions.js';

const AddCodesForm = (route: 'cards' | 'cards/preview', invalidTitle: string): MethodDecorator =>
  Form({
    page: ({ payable }, { params }) =>
      page('admin/partners/add-codes', {
        id: String(params.id),
        route,
        batch: randomUUID(),
        hasCounter: payable === 'redeemed',
      }),
    invalidTitle,
  });

const CodesForm = (route: 'cards' | 'cards/preview'): MethodDecorator =>
  applyDecorators(
    Post(route),
    AddCodesForm(route, 'No codes were added'),
    Upload({ field: 'file', megabytes: partnerLimits.codesMegabytes }),
  );

const stalePreview = failure('No codes were added', 'That preview cannot be used. Paste the codes again.');

/** Putting codes into stock: at once, after a preview, or by having the club make them. */
@DeskController('admin/partners/:id')
export class AddingCodesController {
  constructor(
    private readonly lists: CardLists,
    private readonly partners: Partners,
    private readonly batches: Batches,
    private readonly batchCosts: BatchCosts,
    private readonly actions: PartnerActions,
    private readonly dataKey: DataKey,
    private readonly clock: Clock,
  ) {}

  @Get('cards')
  async form(@Id() id: string): Promise<Answer> {
    const { name, counterSince } = found(await this.partners.find(id));
    return page('admin/partners/add-codes', {
      id,
      name,
      route: 'cards/preview',
      batch: randomUUID(),
      usual: await this.batchCosts.usual(id),
      hasCounter: counterSince !== null,
    });
  }

  /** With no preview, nothing is guessed: a doubtful column refuses the list, and a doubtful line is left out. */
  @CodesForm('cards')
  async add(
    @Id() id: string,
    @Body() form: CodesDto,
    @UploadedBytes() file: UploadedFile | undefined,
    @Req() request: Request,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    const partner = found(await this.partners.find(id));
    const list = await readOffer(partner, this.offerIn(form, file, request), this.clock.today().date);
    refuseUnlessUsable(list, file ? 'file' : 'codes');
    return this.lists.store(desk, partner, list, { costs: costsIn(form) });
  }

  @CodesForm('cards/preview')
  async preview(
    @Id() id: string,
    @Body() form: CodesDto,
    @UploadedBytes() file: UploadedFile | undefined,
    @Req() request: Request,
  ): Promise<Answer> {
    const partner = found(await this.partners.find(id));
    const offer = this.offerIn(form, file, request);
    return this.lists.preview(partner, offer, await readOffer(partner, offer, this.clock.today().date));
  }

  /** The list comes back inside the form, where it takes more room than the file did. */
  @Post('cards/confirmation')
  @Upload({ field: 'file', megabytes: 4 * partnerLimits.codesMegabytes })
  async confirm(
    @Id() id: string,
    @Body() form: ConfirmationDto,
    @Req() request: Request,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    const partner = found(await this.partners.find(id));
    const shown = unsealList(this.dataKey, form.sealed, id);
    if (!shown) return refusal(422, stalePreview);
    const isWholeForm = Object.hasOwn(request.body as object, SHOWN_FIELD);
    const { problems, ...terms } = termsIn(form, this.clock.today().date);
    const offer = isWholeForm
      ? { source: shown.source, ...terms, answers: answersIn(request.body, CARD_QUESTIONS) }
      : shown;
    const list = await readOffer(partner, offer, this.clock.today().date);
    list.preview.problems.push(...problems);
    const isAdding = form.add || !isWholeForm;
    return isAdding && isAsShown(list, shown)
      ? this.lists.store(desk, partner, list, { restore: form.restore, costs: offer.costs })
      : this.lists.preview(partner, offer, list, isAdding);
  }

  @Post('club-codes')
  @AddCodesForm('cards/preview', 'No codes were made')
  make(
    @Id() id: string,
    @Body() { count, value, expires, batch, ...terms }: ClubCodesDto,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    const order = {
      id: batch || undefined,
      count,
      valueCents: value,
      expiresOn: expires,
      costs: costsIn(terms),
    };
    return this.actions.perform(desk, id, 'codes.made', async (transaction) => {
      const batchId = await this.batches.make(transaction, id, order);
      return batchId !== undefined && { facts: { count }, back: `/admin/batches/${batchId}` };
    });
  }

  private offerIn(
    { codes, value, expires, ...terms }: CodesDto,
    file: UploadedFile | undefined,
    request: Request,
  ): OfferedList {
    if (file && codes.trim()) throw new Invalid({ file: 'Paste the codes or choose a file, but not both' });
    this.batches.refuseIfPast(expires);
    const answers = answersIn(request.body, CARD_QUESTIONS);
    return {
      source: file?.bytes ?? codes,
      valueCents: value,
      expiresOn: expires,
      costs: costsIn(terms),
      answers,
    };
  }
}
