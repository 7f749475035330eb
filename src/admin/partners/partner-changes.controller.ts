import { Body, Controller, Post } from '@nestjs/common';
import { Partners } from '../../partners/partners.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, redirect, Redirect, type Answer } from '../../web/answers.js';
import { Form } from '../../web/forms/form.decorator.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { Id } from '../record-in-path.js';
import { PartnerTroubles } from '../shipments/partner-troubles.service.js';
import { PartnerActions } from './partner-actions.service.js';
import { NewPartnerDto, PartnerEditDto } from './partner.dto.js';

@OperatorsOnly()
@Controller('admin')
export class PartnerChangesController {
  constructor(
    private readonly partners: Partners,
    private readonly actions: PartnerActions,
    private readonly troubles: PartnerTroubles,
  ) {}

  @Post('partners')
  @Form({ page: () => page('admin/partners/form', {}) })
  add(@Body() fields: NewPartnerDto, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const published = fields.visibility === 'published';
    return this.actions.create(desk, 'Added a partner', async (transaction) => ({
      id: await this.partners.add(transaction, Object.assign(fields, { published })),
      name: fields.name,
    }));
  }

  @Post('applications/:id/partner')
  addFromApplication(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.actions.create(desk, 'Made a partner of an application', (transaction) =>
      this.partners.addFromApplication(transaction, id),
    );
  }

  @Post('partners/:id')
  @Form({ page: (_, { params }) => page('admin/partners/form', { id: String(params.id) }) })
  edit(
    @Id() id: string,
    @Body() fields: PartnerEditDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    return this.actions.perform(desk, id, 'Edited a partner', (transaction) =>
      this.partners.edit(transaction, id, fields),
    );
  }

  @Post('partners/:id/publication')
  publish(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.actions.perform(desk, id, 'Published a partner', (transaction) =>
      this.partners.setPublished(transaction, id, true),
    );
  }

  @Post('partners/:id/publication/removal')
  unpublish(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.actions.perform(desk, id, 'Took a partner off the site', (transaction) =>
      this.partners.setPublished(transaction, id, false),
    );
  }

  @Post('partners/:id/pause')
  async pause(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const answer = await this.actions.perform(desk, id, 'Paused a partner', (transaction) =>
      this.partners.setState(transaction, id, 'paused', 'active'),
    );
    return this.withTroubles(id, answer);
  }

  @Post('partners/:id/resumption')
  resume(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.actions.perform(desk, id, 'Resumed a partner', (transaction) =>
      this.partners.setState(transaction, id, 'active', 'paused'),
    );
  }

  @Post('partners/:id/closure')
  async close(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const answer = await this.actions.perform(desk, id, 'Marked a partner as closed', (transaction) =>
      this.partners.setState(transaction, id, 'closed'),
    );
    return this.withTroubles(id, answer);
  }

  @Post('partners/:id/reopening')
  reopen(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.actions.perform(desk, id, 'Reopened a partner', (transaction) =>
      this.partners.setState(transaction, id, 'active', 'closed'),
    );
  }

  @Post('partners/:id/deletion')
  delete(@Id() id: string, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    return this.actions.perform(
      desk,
      id,
      'Deleted a partner',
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
