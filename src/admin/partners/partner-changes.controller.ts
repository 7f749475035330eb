import { Body, Post } from '@nestjs/common';
import { Partners } from '../../partners/partners.service.js';
import { page, redirect, Redirect, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { Id } from '../record-in-path.js';
import { PartnerTroubles } from '../shipments/partner-troubles.service.js';
import { PartnerActions } from './partner-actions.js';
import { NewPartnerDto, PartnerEditDto } from './partner.dto.js';

@DeskController('admin')
export class PartnerChangesController {
  constructor(
    private readonly partners: Partners,
    private readonly actions: PartnerActions,
    private readonly troubles: PartnerTroubles,
  ) {}

  @Post('partners')
  @Form({ page: () => page('admin/partners/form', {}) })
  add(@Body() fields: NewPartnerDto, @AtDesk() desk: Desk): Promise<Answer> {
    const published = fields.visibility === 'published';
    return this.actions.create(desk, 'partner.added', async (transaction) => ({
      id: await this.partners.add(transaction, Object.assign(fields, { published })),
      name: fields.name,
    }));
  }

  @Post('applications/:id/partner')
  addFromApplication(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return this.actions.create(desk, 'partner.added-from-application', (transaction) =>
      this.partners.addFromApplication(transaction, id),
    );
  }

  @Post('partners/:id')
  @Form({ page: (_, { params }) => page('admin/partners/form', { id: String(params.id) }) })
  edit(@Id() id: string, @Body() fields: PartnerEditDto, @AtDesk() desk: Desk): Promise<Answer> {
    return this.actions.perform(desk, id, 'partner.edited', (transaction) =>
      this.partners.edit(transaction, id, fields),
    );
  }

  @Post('partners/:id/publication')
  publish(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return this.actions.perform(desk, id, 'partner.published', (transaction) =>
      this.partners.setPublished(transaction, id, true),
    );
  }

  @Post('partners/:id/publication/removal')
  unpublish(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return this.actions.perform(desk, id, 'partner.unpublished', (transaction) =>
      this.partners.setPublished(transaction, id, false),
    );
  }

  @Post('partners/:id/pause')
  async pause(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const answer = await this.actions.perform(desk, id, 'partner.paused', (transaction) =>
      this.partners.setState(transaction, id, 'paused', 'active'),
    );
    return this.withTroubles(id, answer);
  }

  @Post('partners/:id/resumption')
  resume(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return this.actions.perform(desk, id, 'partner.resumed', (transaction) =>
      this.partners.setState(transaction, id, 'active', 'paused'),
    );
  }

  @Post('partners/:id/closure')
  async close(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    const answer = await this.actions.perform(desk, id, 'partner.closed', (transaction) =>
      this.partners.setState(transaction, id, 'closed'),
    );
    return this.withTroubles(id, answer);
  }

  @Post('partners/:id/reopening')
  reopen(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return this.actions.perform(desk, id, 'partner.reopened', (transaction) =>
      this.partners.setState(transaction, id, 'active', 'closed'),
    );
  }

  @Post('partners/:id/deletion')
  delete(@Id() id: string, @AtDesk() desk: Desk): Promise<Answer> {
    return this.actions.perform(
      desk,
      id,
      'partner.deleted',
      async (transaction) => (await this.partners.delete(transaction, id)) && { back: '/admin/partners' },
    );
  }

  /** Adds to the toast what the change has left to mend. */
  private async withTroubles(id: string, answer: Answer): Promise<Answer> {
    if (!(answer instanceof Redirect) || !answer.toast) return answer;
    const troubles = (await this.troubles.all()).filter(({ partnerId }) => partnerId === id);
    const text = [answer.toast, ...troubles].map((one) => one.text).join(' ');
    return redirect(answer.location, { ...answer.toast, text });
  }
}
