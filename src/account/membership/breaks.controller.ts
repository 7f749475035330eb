import { Body, Controller, Post, Req } from '@nestjs/common';
import type { Request } from 'express';
import { DataSource, type EntityManager } from 'typeorm';
import { longDate, monthAndYear } from '../../club/shipment-dates.js';
import { failure, success, type Toast } from '../../club/toasts.js';
import { PauseDto, SkipDto } from '../../memberships/choices.dto.js';
import { Pauses } from '../../memberships/pauses.service.js';
import { Skips } from '../../memberships/skips.service.js';
import { Public } from '../../web/access.guard.js';
import { redirect, type Answer } from '../../web/answers.js';
import { MemberLinks } from './member-links.service.js';

export const unchanged = failure('Nothing changed', 'This is how your membership stands now.');

const paused = (until: string): Toast =>
  success(
    'Paused',
    `No package leaves until ${until ? longDate(until) : 'you resume'}, and your paid months wait.`,
  );

/** A member's own skips and pauses. */
@Public()
@Controller('membership')
export class BreaksController {
  constructor(
    private readonly database: DataSource,
    private readonly links: MemberLinks,
    private readonly skips: Skips,
    private readonly pauses: Pauses,
  ) {}

  @Post('skip')
  skip(@Body('token') token: unknown, @Body() { month }: SkipDto, @Req() request: Request): Promise<Answer> {
    const done = success('Skipped', `No package comes in ${monthAndYear(month)}, and it uses no paid month.`);
    return this.change(token, request, done, (transaction, id) => this.skips.skip(transaction, id, month));
  }

  @Post('unskip')
  takeBack(
    @Body('token') token: unknown,
    @Body() { month }: SkipDto,
    @Req() request: Request,
  ): Promise<Answer> {
    const done = success('Skip taken back', `You are no longer skipping ${monthAndYear(month)}.`);
    return this.change(token, request, done, (transaction, id) =>
      this.skips.takeBack(transaction, id, month),
    );
  }

  @Post('pause')
  pause(
    @Body('token') token: unknown,
    @Body() { until }: PauseDto,
    @Req() request: Request,
  ): Promise<Answer> {
    return this.change(token, request, paused(until), (transaction, id) =>
      this.pauses.pause(transaction, id, until),
    );
  }

  @Post('pause-end')
  setEnd(
    @Body('token') token: unknown,
    @Body() { until }: PauseDto,
    @Req() request: Request,
  ): Promise<Answer> {
    return this.change(token, request, paused(until), (transaction, id) =>
      this.pauses.setEnd(transaction, id, until),
    );
  }

  @Post('resumption')
  resume(@Body('token') token: unknown, @Req() request: Request): Promise<Answer> {
    const done = success('Welcome back', 'Your membership has resumed.');
    return this.change(token, request, done, (transaction, id) => this.pauses.resume(transaction, id));
  }

  private async change(
    token: unknown,
    request: Request,
    done: Toast,
    verb: (transaction: EntityManager, personId: string) => Promise<boolean>,
  ): Promise<Answer> {
    const person = await this.links.whoPosted('membership', token, request);
    const changed = await this.database.transaction((transaction) => verb(transaction, person.id));
    return redirect(
      token ? this.links.pathTo('membership', person) : '/membership',
      changed ? done : unchanged,
    );
  }
}
