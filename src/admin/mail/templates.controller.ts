import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { emailKinds, type EmailKind } from '../../../views/emails/index.js';
import { MailLog } from '../../mail/mail-log.service.js';
import { Previews } from '../../mail/previews.service.js';
import { People } from '../../people/people.service.js';
import { OperatorsOnly } from '../../web/access.guard.js';
import { page, type Answer } from '../../web/answers.js';
import { OneOf } from '../../web/forms/fields.js';
import { EmailDto } from '../../web/forms/email.dto.js';
import { Form } from '../../web/forms/form.decorator.js';
import { Activity, notSentAgain } from '../activity/activity.service.js';
import { CurrentDeskRequest, type DeskRequest } from '../desk-request.js';
import { kindLabels } from './mail-list.js';
import { showMail } from './show-mail.js';

class TemplateChoice {
  @OneOf(emailKinds, 'There is no such kind of mail', emailKinds[0])
  kind!: EmailKind;
}

/** Ways to see what the site's mail looks like: each template with sample data, and a real test. */
@OperatorsOnly()
@Controller('admin/mail')
export class TemplatesController {
  constructor(
    private readonly previews: Previews,
    private readonly mailLog: MailLog,
    private readonly people: People,
    private readonly activity: Activity,
  ) {}

  @Get('templates')
  index(@Query() { kind }: TemplateChoice): Answer {
    const { subject, text } = this.previews.render(kind);
    return page('admin/templates', { kinds: kindLabels, kind, subject, text });
  }

  @Get('templates/preview')
  preview(@Query() { kind }: TemplateChoice, @Res() response: Response): void {
    showMail(response, this.previews.render(kind).html);
  }

  @Get('test')
  askWhere(@CurrentDeskRequest() { operator }: DeskRequest): Answer {
    return page('admin/test-mail', { email: operator.email });
  }

  @Post('test')
  @Form({ page: () => page('admin/test-mail', {}) })
  sendTest(@Body() { email }: EmailDto, @CurrentDeskRequest() desk: DeskRequest): Promise<Answer> {
    const line = { action: 'Sent a test mail', back: '/admin/mail?kind=test' };
    return this.activity.perform(
      desk,
      line,
      async (transaction) =>
        (await this.mailLog.sendTest(transaction, await this.people.findOrAdd(transaction, email))) ||
        notSentAgain(),
    );
  }
}
