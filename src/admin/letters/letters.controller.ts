import { randomUUID } from 'node:crypto';
import { Body, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { failure } from '../../club/toasts.js';
import { audiences } from '../../letters/audiences.js';
import { LetterProgress } from '../../letters/letter-progress.service.js';
import { draftOf } from '../../letters/letter.entity.js';
import { letterFingerprint, Letters, whyClosed } from '../../letters/letters.service.js';
import { Readers } from '../../letters/readers.service.js';
import { MailHealth } from '../../mail/mail-health.service.js';
import { Previews } from '../../mail/previews.service.js';
import { Places } from '../../memberships/places/places.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { fingerprint } from '../../web/forms/seen.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { ListFilter, paged } from '../lists.js';
import { whyMailWaits } from '../mail/health-words.js';
import { showMail } from '../mail/show-mail.js';
import { found, Id } from '../record-in-path.js';
import { letterRow } from './letter-row.js';
import { LetterDto } from './letter.dto.js';

const choices = Object.entries(audiences).map(([name, { label, asks }]) => ({ name, label, asks }));

/** Writing letters and looking at them. `SendingController` sends them. */
@DeskController('admin/letters')
export class LettersController {
  constructor(
    private readonly letters: Letters,
    private readonly readers: Readers,
    private readonly progress: LetterProgress,
    private readonly previews: Previews,
    private readonly health: MailHealth,
    private readonly places: Places,
    private readonly offer: CurrentOffer,
  ) {}

  @Get()
  async index(@Query() filter: ListFilter): Promise<Answer> {
    const list = await paged(this.letters.all(), filter, (letter) => letter);
    const rows = [];
    for (const letter of list.rows)
      rows.push(letterRow(letter, await this.progress.inBrief(letter), this.offer.now));
    return page('admin/letters/letters', { list: { ...list, rows } });
  }

  @Get('new')
  blank(@Query('to') to: unknown): Answer {
    const chosen = choices.find(({ name }) => name === to)?.name;
    return page('admin/letters/letter-draft', { id: randomUUID(), choices, chosen, seen: fingerprint() });
  }

  /** A new draft that starts as a copy. Nothing is stored until it is saved. */
  @Get(':id/new')
  async copy(@Id() id: string): Promise<Answer> {
    const draft = draftOf(found(await this.letters.find(id)));
    return page('admin/letters/letter-draft', { id: randomUUID(), choices, seen: fingerprint(), draft });
  }

  @Get(':id/draft')
  async edit(@Id() id: string): Promise<Answer> {
    const letter = found(await this.letters.find(id));
    const { title, message } = whyClosed(letter);
    if (letter.state !== 'draft') return redirect(`/admin/letters/${id}`, failure(title, message));
    return page('admin/letters/letter-draft', {
      id,
      choices,
      seen: letterFingerprint(letter),
      draft: draftOf(letter),
    });
  }

  @Post(':id')
  @Form({ page: (_, { params }) => page('admin/letters/letter-draft', { id: String(params.id), choices }) })
  save(@Id() id: string, @Body() form: LetterDto, @AtDesk() desk: Desk): Promise<Answer> {
    const draft = draftOf(Object.assign(form, { plan: form.plan || null }));
    return desk.perform({ key: 'letter.saved', back: `/admin/letters/${id}` }, (transaction) =>
      this.letters.save(transaction, id, draft, form.seen),
    );
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    const letter = found(await this.letters.find(id));
    const hasStarted = letter.state !== 'draft' && letter.state !== 'scheduled';
    const progress = await this.progress.of(letter);
    return page('admin/letters/letter', {
      ...letterRow(letter, progress, this.offer.now),
      troubles: progress.waiting ? whyMailWaits(await this.health.report()) : [],
      ...(hasStarted ? { leftOut: [] } : await this.readers.count(letter)),
      invites: letter.audience === 'invitation',
      freePlaces: await this.places.freeIfLimited(),
      isNotice: audiences[letter.audience].isNotice,
      seen: letterFingerprint(letter),
    });
  }

  @Get(':id/preview')
  async preview(@Id() id: string, @Res() response: Response): Promise<void> {
    const { kind, props } = this.letters.mailOf(found(await this.letters.find(id)));
    showMail(response, this.previews.render(kind, { ...props, name: 'Sample Reader' }).html);
  }

  @Post(':id/erasure')
  discard(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'letter.discarded', back: '/admin/letters' }, (transaction) =>
      this.letters.discard(transaction, id),
    );
  }
}
