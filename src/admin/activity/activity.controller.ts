import { Get, Query } from '@nestjs/common';
import type { ActivityRow } from '../../../views/pages/admin/activity/activity.page.js';
import type { ActivityLine } from '../../activity/activity-line.entity.js';
import { Activity, ERASED } from '../../activity/activity.service.js';
import { actorNames, wordsOf } from '../../activity/wording.js';
import { portlandTime } from '../../club/times.js';
import { People } from '../../people/people.service.js';
import { Person } from '../../people/person.entity.js';
import { page, type Answer } from '../../web/answers.js';
import { DeskController } from '../desk.js';
import { ListFilter, paged } from '../lists.js';

const lineRow = ({ by, person, ...line }: ActivityLine & { by?: Person; person?: Person }): ActivityRow => ({
  id: line.id,
  actor: {
    personId: line.actorId,
    email: by?.email ?? (['operator', 'member'].includes(line.actor) ? ERASED : actorNames[line.actor]),
  },
  action: wordsOf(line),
  subject: line.subject ?? '',
  person: person ? { personId: person.id, email: person.email } : null,
  at: portlandTime(line.at),
});

@DeskController('admin/activity')
export class ActivityController {
  constructor(
    private readonly activity: Activity,
    private readonly people: People,
  ) {}

  @Get()
  async index(@Query() filter: ListFilter): Promise<Answer> {
    const names = `coalesce("by".email, nullif("row".actor, 'operator')), "person".name, "person".email`;
    const lines = (await this.activity.matching(filter.q, names, (word) => this.people.fewMatching(word)))
      .leftJoinAndMapOne('row.by', Person, 'by', 'by.id = row.actorId')
      .leftJoinAndMapOne('row.person', Person, 'person', 'person.id = row.personId');
    return page('admin/activity/activity', {
      filter: { q: filter.q },
      list: await paged(lines, filter, lineRow),
    });
  }
}
