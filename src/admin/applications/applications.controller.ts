import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { Applications } from '../../subscribers/applications/applications.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { Activity } from '../activity/activity.service.js';
import { paged } from '../lists.js';
import { found, Id } from '../record-in-path.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { applicationRow, applicationsMatching, applicationView } from './application-list.js';
import { ApplicationFilter, NotesDto } from './application.dto.js';

@OperatorsOnly()
@Controller('admin/applications')
export class DeskApplicationsController {
  constructor(
    private readonly database: DataSource,
    private readonly applications: Applications,
    private readonly activity: Activity,
  ) {}

  @Get()
  async index(@Query() filter: ApplicationFilter): Promise<Answer> {
    const list = await paged(applicationsMatching(this.database, filter), filter, applicationRow);
    return page('admin/applications', { filter: { q: filter.q, status: filter.status }, list });
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    return page('admin/application', applicationView(found(await this.applications.find(id))));
  }

  @Post(':id/notes')
  @Form({ page: (_, { path }) => page('admin/application-notes', { action: path }) })
  async saveNotes(
    @Id() id: string,
    @Body() { notes }: NotesDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    return this.activity.report(desk, {
      tookEffect: await this.applications.saveNotes(id, notes),
      action: 'Saved notes on an application',
      subjectId: id,
      back: `/admin/applications/${id}`,
    });
  }

  @Post(':id/release')
  async release(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.report(desk, {
      tookEffect: await this.applications.release({ id }),
      action: 'Released a held application',
      subjectId: id,
    });
  }

  @Post(':id/consent-withdrawal')
  async withdrawConsent(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.report(desk, {
      tookEffect: await this.applications.withdrawConsent(id),
      action: 'Recorded that an applicant withdrew consent',
      subjectId: id,
    });
  }

  @Post(':id/erasure')
  async erase(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.activity.report(desk, {
      tookEffect: await this.applications.erase(id),
      action: 'Erased an application',
      subjectId: id,
      back: '/admin/applications',
    });
  }
}
