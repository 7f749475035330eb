import { Body, Get, Post } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { draftDecision, type Decision } from '../../../views/emails/applications/decision.email.js';
import { Activity } from '../../activity/activity.service.js';
import { success } from '../../club/toasts.js';
import { People } from '../../people/people.service.js';
import type { Application } from '../../subscribers/applications/application.entity.js';
import { Applications } from '../../subscribers/applications/applications.service.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { Form, type FormOptions } from '../../web/forms/form.decorator.js';
import { fingerprint, refuseIfChanged } from '../../web/forms/seen.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { found, Id } from '../record-in-path.js';
import { portlandTime } from '../../club/times.js';
import { aboutApplication } from './application-list.js';
import { DecisionDto } from './application.dto.js';

const decisionFingerprint = ({ decidedAt }: Application): string => fingerprint(decidedAt);

const decisionForm = (decision: Decision): FormOptions => ({
  page: (_, { params }) => page('admin/decision', { id: String(params.id), decision }),
});

/** An answer to an application: first the mail is shown for editing, then it is sent. */
@DeskController('admin/applications/:id')
export class DecisionsController {
  constructor(
    private readonly applications: Applications,
    private readonly activity: Activity,
    private readonly people: People,
    private readonly database: DataSource,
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
    const earlier = await this.whoDecided(application);
    if (status === decision) return redirect(`/admin/applications/${id}`, success('Already done', earlier));
    return page('admin/decision', {
      id,
      decision,
      draft: {
        email,
        restaurantName,
        earlier,
        seen: decisionFingerprint(application),
        ...draftDecision(decision, name, restaurantName),
      },
    });
  }

  private decide(id: string, decision: Decision, form: DecisionDto, desk: Desk): Promise<Answer> {
    return desk.perform(
      { key: `application.${decision}`, back: `/admin/applications/${id}` },
      async (transaction) => {
        const application = await this.applications.lock(transaction, id);
        if (!application) return false;
        const earlier = await this.whoDecided(application, transaction);
        refuseIfChanged(form.seen, decisionFingerprint(application), {
          text: `${earlier} Your mail was not sent.`,
        });
        return aboutApplication(await this.applications.decide(transaction, id, decision, form));
      },
    );
  }

  /** As a sentence, or empty while the application is undecided. */
  private async whoDecided(
    { id, status, decidedAt }: Application,
    manager: EntityManager = this.database.manager,
  ): Promise<string> {
    if (!decidedAt) return '';
    const line = await this.activity.latest(manager, id, ['application.approved', 'application.declined']);
    const operator = line?.actorId ? (await this.people.find(line.actorId, manager))?.email : undefined;
    return `${operator ?? 'An operator'} ${status} this application on ${portlandTime(decidedAt)}.`;
  }
}
