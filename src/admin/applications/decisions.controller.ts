import { Body, Get, Post } from '@nestjs/common';
import { draftDecision, type Decision } from '../../../views/emails/applications/decision.email.js';
import { success } from '../../club/toasts.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { Applications, decisionFingerprint } from '../../subscribers/applications/applications.service.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { Form, type FormOptions } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { found, Id } from '../record-in-path.js';
import { aboutApplication } from './application-list.js';
import { DecisionDto } from './application.dto.js';

const decisionForm = (decision: Decision): FormOptions => ({
  page: (_, { params }) => page('admin/applications/decision', { id: String(params.id), decision }),
});

/** An answer to an application: first the mail is shown for editing, then it is sent. */
@DeskController('admin/applications/:id')
export class DecisionsController {
  constructor(
    private readonly applications: Applications,
    private readonly offer: CurrentOffer,
  ) {}

  @Get('approval')
  draftApproval(@Id() id: string): Promise<Answer> {
    return this.draft(id, 'approved');
  }

  @Get('decline')
  draftDecline(@Id() id: string): Promise<Answer> {
    return this.draft(id, 'declined');
  }

  @Post('approval')
  @Form(decisionForm('approved'))
  approve(@Id() id: string, @Body() mail: DecisionDto, @AtDesk() desk: Desk): Promise<Answer> {
    return this.decide(id, 'approved', mail, desk);
  }

  @Post('decline')
  @Form(decisionForm('declined'))
  decline(@Id() id: string, @Body() mail: DecisionDto, @AtDesk() desk: Desk): Promise<Answer> {
    return this.decide(id, 'declined', mail, desk);
  }

  private async draft(id: string, decision: Decision): Promise<Answer> {
    const application = found(await this.applications.find(id));
    const { name, email, metadata, status } = application;
    const restaurantName = metadata.restaurant_name;
    const earlier = await this.applications.whoDecided(application);
    if (status === decision) return redirect(`/admin/applications/${id}`, success('Already done', earlier));
    return page('admin/applications/decision', {
      id,
      decision,
      draft: {
        email,
        restaurantName,
        earlier,
        seen: decisionFingerprint(application),
        ...draftDecision(this.offer.now.club, decision, name, restaurantName),
      },
    });
  }

  private decide(id: string, decision: Decision, form: DecisionDto, desk: Desk): Promise<Answer> {
    return desk.perform(
      { key: `application.${decision}`, back: `/admin/applications/${id}` },
      (transaction) => this.applications.decide(transaction, id, decision, form).then(aboutApplication),
    );
  }
}
