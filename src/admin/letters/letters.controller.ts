import { randomUUID } from 'node:crypto';
import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import type { LetterRow } from '../../../views/pages/admin/letters.page.js';
import { Mailings } from '../../mail/mailings.service.js';
import { Previews } from '../../mail/previews.service.js';
import { letterMail } from '../../letters/letter-mail.js';
import type { Letter } from '../../letters/letter.entity.js';
import { Letters } from '../../letters/letters.service.js';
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
    private readonly letters: Letters,
    private readonly mailings: Mailings,
    private readonly previews: Previews,
    private readonly activity: Activity,
  ) {}

  @Get()
  async index(@Query() filter: ListFilter): Promise<Answer> {
    return page('admin/letters', { list: await paged(this.letters.all(), filter, letterRow) });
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
  save(@Id() id: string, @Body() draft: LetterDto, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(
      desk,
      { action: 'Saved a draft letter', subjectId: id, subject: draft.subject, back: `/admin/letters/${id}` },
      (transaction) => this.letters.save(transaction, id, draft),
    );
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
  discard(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(
      desk,
      { action: 'Discarded a draft letter', subjectId: id, back: '/admin/letters' },
      async (transaction) => {
        if (!(await this.letters.discard(transaction, id))) return false;
        await this.activity.forgetSubject(transaction, id);
        return true;
      },
    );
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
