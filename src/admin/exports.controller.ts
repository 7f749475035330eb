import { Get, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { People } from '../people/people.service.js';
import { Applications } from '../subscribers/applications/applications.service.js';
import { Waitlist } from '../subscribers/waitlist/waitlist.service.js';
import { applicationColumns } from './applications/application-list.js';
import { ApplicationFilter } from './applications/application.dto.js';
import { CsvExport } from './csv-export.service.js';
import { AtDesk, DeskController, type Desk } from './desk.js';
import { ListFilter } from './lists.js';
import { personColumns } from './people/person-list.js';
import { entryColumns, WaitlistFilter } from './waitlist/waitlist-list.js';

/** Each list as a file, under the same filter as its page. */
@DeskController('admin')
export class ExportsController {
  constructor(
    private readonly people: People,
    private readonly applications: Applications,
    private readonly waitlist: Waitlist,
    private readonly csv: CsvExport,
  ) {}

  @Get('people.csv')
  async exportPeople(
    @Query() { q }: ListFilter,
    @AtDesk() desk: Desk,
    @Res() response: Response,
  ): Promise<void> {
    await this.csv.send(response, 'people.csv', this.people.matching(q), personColumns, () =>
      desk.record({ key: 'export.people' }),
    );
  }

  @Get('applications.csv')
  async exportApplications(
    @Query() filter: ApplicationFilter,
    @AtDesk() desk: Desk,
    @Res() response: Response,
  ): Promise<void> {
    const rows = this.applications.matching(filter);
    await this.csv.send(response, 'applications.csv', rows, applicationColumns, () =>
      desk.record({ key: 'export.applications' }),
    );
  }

  @Get('waitlist.csv')
  async exportWaitlist(
    @Query() filter: WaitlistFilter,
    @AtDesk() desk: Desk,
    @Res() response: Response,
  ): Promise<void> {
    await this.csv.send(response, 'waitlist.csv', this.waitlist.matching(filter), entryColumns, () =>
      desk.record({ key: 'export.waitlist' }),
    );
  }
}
