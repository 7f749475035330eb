import { Body, Get, Post, Query } from '@nestjs/common';
import { ERASED } from '../../activity/activity.service.js';
import { Partners } from '../../partners/partners.service.js';
import { Applications } from '../../subscribers/applications/applications.service.js';
import { Applying } from '../../subscribers/applications/applying.service.js';
import { Consents } from '../../subscribers/consents/consents.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { paged } from '../lists.js';
import { NotesDto } from '../notes.dto.js';
import { found, Id } from '../record-in-path.js';
import { aboutApplication, applicationRow, applicationView } from './application-list.js';
import { ApplicationFilter } from './application.dto.js';

@DeskController('admin/applications')
export class DeskApplicationsController {
  constructor(
    private readonly applications: Applications,
    private readonly applying: Applying,
    private readonly consents: Consents,
    private readonly partners: Partners,
  ) {}

  @Get()
  async index(@Query() filter: ApplicationFilter): Promise<Answer> {
    const list = await paged(this.applications.matching(filter), filter, applicationRow);
    return page('admin/applications/applications', { filter: { q: filter.q, status: filter.status }, list });
  }

  @Get(':id')
  async show(@Id() id: string): Promise<Answer> {
    const application = found(await this.applications.find(id));
    return page('admin/applications/application', {
      ...applicationView(application, await this.consents.of(id)),
      partnerId: (await this.partners.ofApplication(id))?.id,
    });
  }

  @Post(':id/notes')
  @Form({ page: (_, { path }) => page('admin/notes', { action: path }) })
  saveNotes(@Id() id: string, @Body() form: NotesDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform(
      { key: 'application.notes-saved', back: `/admin/applications/${id}` },
      (transaction) => this.applications.saveNotes(transaction, id, form).then(aboutApplication),
    );
  }

  @Post(':id/release')
  release(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('application.released', (transaction) =>
      this.applying.release(transaction, { id }).then(aboutApplication),
    );
  }

  @Post(':id/consent-withdrawal')
  withdrawConsent(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform('application.consent-withdrawn', (transaction) =>
      this.applications.withdrawConsent(transaction, id, 'An operator').then(aboutApplication),
    );
  }

  @Post(':id/erasure')
  erase(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const line = { key: 'application.erased', subject: ERASED, back: '/admin/applications' } as const;
    return desk.perform(
      line,
      async (transaction) => (await this.applications.erase(transaction, id)) !== null,
    );
  }
}
