import { randomUUID } from 'node:crypto';
import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { DataSource } from 'typeorm';
import type { LetterRow } from '../../../views/pages/admin/letters.page.js';
import { Mailings } from '../../mail/mailings.service.js';
import { Previews } from '../../mail/previews.service.js';
import { letterMail } from '../../subscribers/letters/letter-mail.js';
import { Letter } from '../../subscribers/letters/letter.entity.js';
import { Letters } from '../../subscribers/letters/letters.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { Activity } from '../activity/activity.service.js';
import { ListFilter, paged } from '../lists.js';
import { showMail } from '../mail/show-mail.js';
import { portlandTime } from '../times.js';
import { found, Id } from '../record-in-path.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { LetterDto } from './letter.dto.js';

/** Writing letters and looking at them. `SendingController` sends them. */
@OperatorsOnly()
@Controller('admin/letters')
export class LettersController {
  constructor(
    private readonly database: DataSource,
    private readonly letters: Letters,
    private readonly mailings: Mailings,
    private readonly previews: Previews,
    private readonly activity: Activity,
  ) {}

  @Get()
  async index(@Query() filter: ListFilter): Promise<Answer> {
    const query = this.database.createQueryBuilder(Letter, 'row').orderBy('row.createdAt', 'DESC');
    return page('admin/letters', { list: await paged(query, filter, letterRow) });
  }

  @Get('new')
  blank(): Answer {
    return page('admin/letter-draft', { id: randomUUID() });
  }

  @Get(':id/draft')
  async edit(@Id() id: string): Promise<Answer> {
    const { subject, body, audience, places } = found(await this.letters.find(id));
    return page('admin/letter-draft', { id, draft: { subject, body, audience, places } });
  }

  @Post(':id')
  @Form({ page: (_, { params }) => page('admin/letter-draft', { id: String(params.id) }) })
  async save(
    @Id() id: string,
    @Body() draft: LetterDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    return this.activity.report(desk, {
      tookEffect: await this.letters.save(id, draft),
      action: 'Saved a draft letter',
      subjectId: id,
      back: `/admin/letters/${id}`,
    });
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    const letter = found(await this.letters.find(id));
    const recipients = letter.state === 'draft' ? await this.letters.audienceSize(letter) : letter.recipients;
    return page('admin/letter', {
      ...letterRow(letter),
      recipients,
      progress: await this.mailings.progress(id),
    });
  }

  @Get(':id/preview')
  async preview(@Id() id: string, @Res() response: Response): Promise<void> {
    const { kind, props } = letterMail(found(await this.letters.find(id)));
    showMail(response, this.previews.render(kind, props).html);
  }

  @Post(':id/erasure')
  async discard(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.report(desk, {
      tookEffect: await this.letters.discard(id),
      action: 'Discarded a draft letter',
      subjectId: id,
      back: '/admin/letters',
    });
  }
}

const letterRow = ({ id, subject, audience, places, state, recipients, createdAt }: Letter): LetterRow => ({
  id,
  subject,
  audience,
  places,
  state,
  recipients,
  createdAt: portlandTime(createdAt),
});
