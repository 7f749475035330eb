import { Body, Controller, Post } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { counted } from '../../club/counted.js';
import { centsIn } from '../../club/money.js';
import { Invitations } from '../../memberships/invitations.service.js';
import { Memberships } from '../../memberships/memberships.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { Activity } from '../activity/activity.service.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { Id } from '../record-in-path.js';
import { InvitationDto, MonthsDto } from './membership.dto.js';

/** What an operator does to one person's membership. */
@OperatorsOnly()
@Controller('admin/people/:id')
export class PersonMembershipController {
  constructor(
    private readonly memberships: Memberships,
    private readonly invitations: Invitations,
    private readonly activity: Activity,
  ) {}

  @Post('months')
  @Form({ page: (_, { path }) => page('admin/membership-form', { form: 'months', action: path }) })
  addMonths(
    @Id() id: string,
    @Body() { months, reason, amount, quietly }: MonthsDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    const cents = amount ? centsIn(amount) : undefined;
    const action = `${months > 0 ? 'Added' : 'Took back'} ${counted(Math.abs(months), 'paid month')}`;
    return this.perform(desk, id, action, (transaction) =>
      this.memberships.addMonths(transaction, id, {
        months,
        reason,
        quietly,
        cents: cents && cents * Math.sign(months),
      }),
    );
  }

  @Post('invitation')
  @Form({ page: (_, { path }) => page('admin/membership-form', { form: 'invitation', action: path }) })
  invite(
    @Id() id: string,
    @Body() { message }: InvitationDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    return this.perform(desk, id, 'Invited a person out of turn', (transaction) =>
      this.invitations.invite(transaction, id, message),
    );
  }

  @Post('reminder')
  remind(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.perform(desk, id, 'Reminded a person of their invitation', (transaction) =>
      this.invitations.remind(transaction, id),
    );
  }

  @Post('pause')
  pause(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.perform(desk, id, 'Paused a membership', (transaction) =>
      this.memberships.setPaused(transaction, id, true),
    );
  }

  @Post('resumption')
  resume(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.perform(desk, id, 'Resumed a membership', (transaction) =>
      this.memberships.setPaused(transaction, id, false),
    );
  }

  private perform(
    desk: DeskRequest,
    id: string,
    action: string,
    work: (transaction: EntityManager) => Promise<boolean>,
  ): Promise<Answer> {
    return this.activity.perform(
      desk,
      { action, subjectId: id, personId: id, back: `/admin/people/${id}` },
      work,
    );
  }
}
