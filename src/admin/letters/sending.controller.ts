import { Body, Get, Post } from '@nestjs/common';
import type { Progress } from '../../../views/components/desk/letters/letter-progress.js';
import { portlandInstant } from '../../club/calendar.js';
import { LetterRuns } from '../../letters/letter-runs.service.js';
import { LetterProgress } from '../../letters/letter-progress.service.js';
import { Letters } from '../../letters/letters.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { SeenDto } from '../../web/forms/seen.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { found, Id } from '../record-in-path.js';
import { ScheduleDto } from './letter.dto.js';

@DeskController('admin/letters/:id')
export class SendingController {
  constructor(
    private readonly letters: Letters,
    private readonly runs: LetterRuns,
    private readonly letterProgress: LetterProgress,
  ) {}

  @Post('test')
  async sendTest(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const letter = found(await this.letters.find(id));
    return desk.perform({ key: 'letter.tested', subject: letter.subject }, (transaction) =>
      this.letters.sendTest(transaction, letter, desk.operator),
    );
  }

  @Post('dispatch')
  send(@Id() id: string, @Body() { seen }: SeenDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('letter.started', (transaction) => this.runs.send(transaction, id, seen));
  }

  @Post('schedule')
  @Form({ page: (_, { params }) => page('admin/letters/letter-schedule', { id: String(params.id) }) })
  schedule(@Id() id: string, @Body() form: ScheduleDto, @AtDesk() desk: Desk): Promise<Answer> {
    const at = portlandInstant(form.sendAt);
    return desk.perform({ key: 'letter.scheduled', back: `/admin/letters/${id}` }, async (transaction) => {
      const letter = await this.letters.schedule(transaction, id, at, form.seen);
      return letter && { subject: letter.subject, facts: { at: at.toISOString() } };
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
    return desk.perform('letter.stopped', (transaction) => this.runs.stop(transaction, id));
  }
}
