import { randomUUID } from 'node:crypto';
import { Body, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Activity } from '../../activity/activity.service.js';
import { Invalid } from '../../club/errors.js';
import { failure, type Toast } from '../../club/toasts.js';
import { audiences } from '../../letters/audiences.js';
import { LetterProgress } from '../../letters/letter-progress.service.js';
import { draftOf, type Letter } from '../../letters/letter.entity.js';
import { Letters } from '../../letters/letters.service.js';
import { Readers } from '../../letters/readers.service.js';
import { MailHealth } from '../../mail/mail-health.service.js';
import { Previews } from '../../mail/previews.service.js';
import { EarlyAnswer, page, redirect, refusal, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { fingerprint, refuseIfChanged } from '../../web/forms/seen.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { ListFilter, paged } from '../lists.js';
import { whyMailWaits } from '../mail/health-words.js';
import { showMail } from '../mail/show-mail.js';
import { found, Id } from '../record-in-path.js';
import { letterFingerprint, letterRow } from './letter-row.js';
import { LetterDto } from './letter.dto.js';

const choices = Object.entries(audiences).map(([name, { label, asks }]) => ({ name, label, asks }));

const whyClosed = ({ state }: Letter): Toast =>
  state === 'scheduled'
    ? failure('This letter is scheduled', 'Cancel its schedule first, and then you can change it.')
    : failure('This letter has been sent', 'It can’t be changed now, but you can copy it into a new draft.');

/** Writing letters and looking at them. `SendingController` sends them. */
@DeskController('admin/letters')
export class LettersController {
  constructor(
    private readonly letters: Letters,
    private readonly readers: Readers,
    private readonly progress: LetterProgress,
    private readonly previews: Previews,
    private readonly health: MailHealth,
    private readonly activity: Activity,
  ) {}

  @Get()
  async index(@Query() filter: ListFilter): Promise<Answer> {
    const list = await paged(this.letters.all(), filter, (letter) => letter);
    const rows = [];
    for (const letter of list.rows) rows.push(letterRow(letter, await this.progress.inBrief(letter)));
    return page('admin/letters', { list: { ...list, rows } });
  }

  @Get('new')
  blank(): Answer {
    return page('admin/letter-draft', { id: randomUUID(), choices, seen: fingerprint() });
  }

  /** A new draft that starts as a copy. Nothing is stored until it is saved. */
  @Get(':id/new')
  async copy(@Id() id: string): Promise<Answer> {
    const draft = draftOf(found(await this.letters.find(id)));
    return page('admin/letter-draft', { id: randomUUID(), choices, seen: fingerprint(), draft });
  }

  @Get(':id/draft')
  async edit(@Id() id: string): Promise<Answer> {
    const letter = found(await this.letters.find(id));
    if (letter.state !== 'draft') return redirect(`/admin/letters/${id}`, whyClosed(letter));
    return page('admin/letter-draft', {
      id,
      choices,
      seen: letterFingerprint(letter),
      draft: draftOf(letter),
    });
  }

  @Post(':id')
  @Form({
    page: (_, { params }) => page('admin/letter-draft', { id: String(params.id), choices }),
  })
  save(@Id() id: string, @Body() form: LetterDto, @AtDesk() desk: Desk): Promise<Answer> {
    const plan = audiences[form.audience].asks === 'plan' ? form.plan : null;
    if (plan === '') throw new Invalid({ plan: 'Please choose a plan' });
    const draft = draftOf(Object.assign(form, { plan }));

    return desk.perform(
      { key: 'letter.saved', subject: draft.subject, back: `/admin/letters/${id}` },
      async (transaction) => {
        const stored = found(await this.letters.findOrAdd(transaction, id, draft));
        if (stored.state !== 'draft') throw new EarlyAnswer(refusal(409, whyClosed(stored)));
        if (letterFingerprint(stored) === letterFingerprint(draft)) return true;
        refuseIfChanged(form.seen, letterFingerprint(stored), {
          text: 'This draft was saved from somewhere else while you were writing, so yours is not saved yet. Copy in what should stay, and save again.',
          saved: { 'The saved subject': stored.subject, 'The saved letter': stored.body },
          canOverwrite: true,
        });
        await this.letters.rewrite(transaction, stored, draft);
        return true;
      },
    );
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    const letter = found(await this.letters.find(id));
    const hasStarted = letter.state !== 'draft' && letter.state !== 'scheduled';
    const progress = await this.progress.of(letter);
    return page('admin/letter', {
      ...letterRow(letter, progress),
      troubles: progress.waiting ? whyMailWaits(await this.health.report()) : [],
      ...(hasStarted ? { leftOut: [] } : await this.readers.count(letter)),
      invites: letter.audience === 'invitation',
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
    return desk.perform({ key: 'letter.discarded', back: '/admin/letters' }, async (transaction) => {
      if (!(await this.letters.discard(transaction, id))) return false;
      await this.activity.forgetSubject(transaction, id);
      return true;
    });
  }
}
