import { Body, Get, Post } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Progress } from '../../../views/components/desk/letter-progress.js';
import { portlandInstant } from '../../club/calendar.js';
import { Invalid } from '../../club/errors.js';
import { Clock } from '../../config/clock.js';
import { Dispatch } from '../../letters/dispatch.service.js';
import { LetterProgress } from '../../letters/letter-progress.service.js';
import type { Letter } from '../../letters/letter.entity.js';
import { Letters } from '../../letters/letters.service.js';
import { notSentAgain } from '../../mail/not-sent-again.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { refuseIfChanged, SeenDto } from '../../web/forms/seen.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { found, Id } from '../record-in-path.js';
import { letterFingerprint } from './letter-row.js';
import { ScheduleDto } from './letter.dto.js';

const PAST = 'That time has passed in Portland. Please choose a later one';
const EDITED = { text: 'The draft was edited, so nothing was sent. Reload, and look at it again.' };

@DeskController('admin/letters/:id')
export class SendingController {
  constructor(
    private readonly letters: Letters,
    private readonly dispatch: Dispatch,
    private readonly letterProgress: LetterProgress,
    private readonly clock: Clock,
  ) {}

  @Post('test')
  async sendTest(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const letter = found(await this.letters.find(id));
    return desk.perform(
      { key: 'letter.tested', subject: letter.subject },
      async (transaction) =>
        (await this.letters.sendTest(transaction, letter, desk.operator)) || notSentAgain(),
    );
  }

  @Post('dispatch')
  send(@Id() id: string, @Body() shown: SeenDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('letter.started', async (transaction) => {
      const letter = await this.lockAsShown(transaction, id, shown);
      if (letter) await this.dispatch.start(transaction, letter);
      return letter;
    });
  }

  @Post('schedule')
  @Form({ page: (_, { params }) => page('admin/letter-schedule', { id: String(params.id) }) })
  schedule(@Id() id: string, @Body() form: ScheduleDto, @AtDesk() desk: Desk): Promise<Answer> {
    const sendAt = portlandInstant(form.sendAt);
    if (sendAt <= this.clock.now()) throw new Invalid({ sendAt: PAST }, 'Not scheduled');
    return desk.perform({ key: 'letter.scheduled', back: `/admin/letters/${id}` }, async (transaction) => {
      const letter = await this.lockAsShown(transaction, id, form);
      if (letter) await this.letters.schedule(transaction, letter, sendAt);
      return letter && { subject: letter.subject, facts: { at: sendAt.toISOString() } };
    });
  }

  @Post('schedule-cancellation')
  unschedule(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('letter.unscheduled', (transaction) => this.letters.unschedule(transaction, id));
  }

  @Get('progress')
  async progress(@Id() id: string): Promise<Progress> {
    const letter = await this.letters.find(id);
    return letter ? this.letterProgress.of(letter) : {};
  }

  @Post('stop')
  stop(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('letter.stopped', (transaction) => this.dispatch.stop(transaction, id));
  }

  /** Locks the draft, and refuses if it has been edited since the operator's page showed it. */
  private async lockAsShown(
    transaction: EntityManager,
    id: string,
    { seen }: SeenDto,
  ): Promise<Letter | null> {
    const letter = await this.letters.lockDraft(transaction, id);
    if (letter) refuseIfChanged(seen, letterFingerprint(letter), EDITED);
    return letter;
  }
}
