import { Body, Post } from '@nestjs/common';
import { centsIn } from '../../club/money.js';
import { Clock } from '../../config/clock.js';
import { Hold } from '../../database/restores/hold.service.js';
import { Invitations } from '../../memberships/invitations.service.js';
import { Memberships } from '../../memberships/memberships.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { momentOf } from '../lost-day.js';
import { aboutPerson } from '../people/person-list.js';
import { Id } from '../record-in-path.js';
import { InvitationDto, MonthsDto } from './membership.dto.js';

/** What an operator does to one person's membership. */
@DeskController('admin/people/:id')
export class PersonMembershipController {
  constructor(
    private readonly memberships: Memberships,
    private readonly invitations: Invitations,
    private readonly hold: Hold,
    private readonly clock: Clock,
  ) {}

  @Post('months')
  @Form({
    page: (_, { path }) => page('admin/memberships/membership-form', { form: 'months', action: path }),
  })
  async addMonths(
    @Id() id: string,
    @Body() { months, reason, amount, day, quietly }: MonthsDto,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    const paidAt = day ? momentOf(day, await this.hold.current(), this.clock.now()) : undefined;
    const change = { months, reason, quietly, paidAt, cents: amount ? centsIn(amount) : undefined };
    return desk.perform(
      { key: 'membership.months-changed', ...aboutPerson(id) },
      async (transaction) =>
        (await this.memberships.addMonths(transaction, id, change)) && { facts: { months } },
    );
  }

  @Post('invitation')
  @Form({
    page: (_, { path }) => page('admin/memberships/membership-form', { form: 'invitation', action: path }),
  })
  invite(@Id() id: string, @Body() { message }: InvitationDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'invitation.sent', ...aboutPerson(id) }, (transaction) =>
      this.invitations.invite(transaction, id, message),
    );
  }

  @Post('reminder')
  remind(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'invitation.reminded', ...aboutPerson(id) }, (transaction) =>
      this.invitations.remind(transaction, id),
    );
  }
}
