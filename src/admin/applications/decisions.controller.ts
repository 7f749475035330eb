import { Body, Controller, Get, Post } from '@nestjs/common';
import { draftDecision, type Decision } from '../../../views/emails/applications/decision.email.js';
import { Applications } from '../../subscribers/applications/applications.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { Form, type FormOptions } from '../../web/forms/form.decorator.js';
import { Activity } from '../activity/activity.service.js';
import { found, Id } from '../record-in-path.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { aboutApplication } from './application-list.js';
import { DecisionDto } from './application.dto.js';

const decisionForm = (decision: Decision): FormOptions => ({
  page: (_, { params }) => page('admin/decision', { id: String(params.id), decision }),
});

/** An answer to an application: first the mail is shown for editing, then it is sent. */
@OperatorsOnly()
@Controller('admin/applications/:id')
export class DecisionsController {
  constructor(
    private readonly applications: Applications,
    private readonly activity: Activity,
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
  approve(
    @Id() id: string,
    @Body() mail: DecisionDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    return this.decide(id, 'approved', mail, desk);
  }

  @Post('decline')
  @Form(decisionForm('declined'))
  decline(
    @Id() id: string,
    @Body() mail: DecisionDto,
    @CurrentDeskRequest() desk: DeskRequest,
  ): Promise<Answer> {
    return this.decide(id, 'declined', mail, desk);
  }

  private async draft(id: string, decision: Decision): Promise<Answer> {
    const { name, email, metadata } = found(await this.applications.find(id));
    const restaurantName = metadata.restaurant_name;
    return page('admin/decision', {
      id,
      decision,
      draft: { email, restaurantName, ...draftDecision(decision, name, restaurantName) },
    });
  }

  private decide(id: string, decision: Decision, mail: DecisionDto, desk: DeskRequest): Promise<Answer> {
    return this.activity.perform(
      desk,
      {
        action: decision === 'approved' ? 'Approved an application' : 'Declined an application',
        subjectId: id,
        back: `/admin/applications/${id}`,
      },
      (transaction) => this.applications.decide(transaction, id, decision, mail).then(aboutApplication),
    );
  }
}
