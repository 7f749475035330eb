import { Controller, Get, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { DataSource } from 'typeorm';
import { OperatorsOnly } from '../web/access.guard.js';
import { Activity } from './activity/activity.service.js';
import { applicationColumns, applicationsMatching } from './applications/application-list.js';
import { ApplicationFilter } from './applications/application.dto.js';
import { CsvExport } from './csv-export.service.js';
import { CurrentDeskRequest, type DeskRequest } from './desk-request.js';
import { entriesMatching, entryColumns, WaitlistFilter } from './waitlist/waitlist-list.js';

/** Each list as a file, under the same filter as its page. */
@OperatorsOnly()
@Controller('admin')
export class ExportsController {
  constructor(
    private readonly database: DataSource,
    private readonly csv: CsvExport,
    private readonly activity: Activity,
  ) {}

  @Get('applications.csv')
  async applications(
    @Query() filter: ApplicationFilter,
    @CurrentDeskRequest() { operator }: DeskRequest,
    @Res() response: Response,
  ): Promise<void> {
    await this.activity.record(operator, 'Exported applications');
    await this.csv.send(
      response,
      'applications.csv',
      applicationsMatching(this.database, filter),
      applicationColumns,
    );
  }

  @Get('waitlist.csv')
  async waitlist(
    @Query() filter: WaitlistFilter,
    @CurrentDeskRequest() { operator }: DeskRequest,
    @Res() response: Response,
  ): Promise<void> {
    await this.activity.record(operator, 'Exported the waitlist');
    await this.csv.send(response, 'waitlist.csv', entriesMatching(this.database, filter), entryColumns);
  }
}
