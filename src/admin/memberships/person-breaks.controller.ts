import { Body, Post } from '@nestjs/common';
import { PauseDto, SkipDto } from '../../memberships/choices.dto.js';
import { Pauses } from '../../memberships/pauses.service.js';
import { Skips } from '../../memberships/skips.service.js';
import type { Answer } from '../../web/answers.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { aboutPerson } from '../people/person-list.js';
import { Id } from '../record-in-path.js';

/** An operator skips or pauses for a member. */
@DeskController('admin/people/:id')
export class PersonBreaksController {
  constructor(
    private readonly skips: Skips,
    private readonly pauses: Pauses,
  ) {}

  @Post('skip')
  skip(@Id() id: string, @Body() { month }: SkipDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform(
      { key: 'membership.skipped', ...aboutPerson(id) },
      async (transaction) => (await this.skips.skip(transaction, id, month)) && { facts: { month } },
    );
  }

  @Post('unskip')
  takeBack(@Id() id: string, @Body() { month }: SkipDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform(
      { key: 'membership.unskipped', ...aboutPerson(id) },
      async (transaction) => (await this.skips.takeBack(transaction, id, month)) && { facts: { month } },
    );
  }

  @Post('pause')
  pause(@Id() id: string, @Body() { until }: PauseDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'membership.paused', ...aboutPerson(id) }, (transaction) =>
      this.pauses.pause(transaction, id, until),
    );
  }

  @Post('pause-end')
  setEnd(@Id() id: string, @Body() { until }: PauseDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'membership.pause-end-changed', ...aboutPerson(id) }, (transaction) =>
      this.pauses.setEnd(transaction, id, until),
    );
  }

  @Post('resumption')
  resume(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'membership.resumed', ...aboutPerson(id) }, (transaction) =>
      this.pauses.resume(transaction, id),
    );
  }
}
