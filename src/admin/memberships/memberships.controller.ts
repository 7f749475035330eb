import { Get, Post, Query } from '@nestjs/common';
import { Invitations } from '../../memberships/invitations.service.js';
import { Leavers } from '../../memberships/leavers.service.js';
import { Standings } from '../../memberships/standings.service.js';
import { People } from '../../people/people.service.js';
import { page, type Answer } from '../../web/answers.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { paged } from '../lists.js';
import { personRow } from '../people/person-list.js';
import { StandingFilter } from './membership.dto.js';

@DeskController('admin/memberships')
export class MembershipsController {
  constructor(
    private readonly people: People,
    private readonly standings: Standings,
    private readonly leavers: Leavers,
    private readonly invitations: Invitations,
  ) {}

  @Get()
  async index(@Query() filter: StandingFilter): Promise<Answer> {
    const { q, standing } = filter;
    const people = this.people.matching(q);
    const { rows, ...list } = await paged(
      standing === 'not-renewing' || standing === 'to-ask'
        ? this.leavers.narrow(people, standing)
        : this.standings.narrow(people, standing),
      filter,
      personRow,
    );
    const standings = await this.standings.ofAll(rows.map(({ id }) => id));
    const renewals = await this.leavers.renewalsOf(rows.map(({ id }) => id));
    return page('admin/memberships/memberships', {
      filter: { q, standing },
      list: {
        ...list,
        rows: rows.map((row) => {
          const { standing = null, monthsLeft = 0 } = standings.get(row.id) ?? {};
          return { ...row, standing, monthsLeft, renewal: renewals.get(row.id) };
        }),
      },
      toAsk: await this.leavers.count('to-ask'),
      toRemind: await this.invitations.countUnanswered(),
    });
  }

  @Post('reminders')
  remind(@AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('invitations.reminded', async (transaction) => {
      const count = await this.invitations.remindUnanswered(transaction);
      return count && { facts: { count } };
    });
  }
}
