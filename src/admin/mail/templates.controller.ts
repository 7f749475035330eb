import { Body, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { emailKinds, type EmailKind } from '../../../views/emails/index.js';
import { MailLog } from '../../mail/mail-log.service.js';
import { Previews } from '../../mail/previews.service.js';
import { People } from '../../people/people.service.js';
import { page, type Answer } from '../../web/answers.js';
import { OneOf } from '../../web/forms/fields.js';
import { EmailDto } from '../../web/forms/email.dto.js';
import { Form } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { kindLabels } from './mail-list.js';
import { showMail } from './show-mail.js';

class TemplateChoice {
  @OneOf(emailKinds, 'There is no such kind of mail', emailKinds[0])
  kind!: EmailKind;
}

/** Ways to see what the site's mail looks like: each template with sample data, and a real test. */
@DeskController('admin/mail')
export class TemplatesController {
  constructor(
    private readonly previews: Previews,
    private readonly mailLog: MailLog,
    private readonly people: People,
  ) {}

  @Get('templates')
  index(@Query() { kind }: TemplateChoice): Answer {
    const { subject, text } = this.previews.render(kind);
    return page('admin/mail/templates', { kinds: kindLabels, kind, subject, text });
  }

  @Get('templates/preview')
  preview(@Query() { kind }: TemplateChoice, @Res() response: Response): void {
    showMail(response, this.previews.render(kind).html);
  }

  @Get('test')
  askWhere(@AtDesk() { operator }: Desk): Answer {
    return page('admin/mail/test-mail', { email: operator.email });
  }

  @Post('test')
  @Form({ page: () => page('admin/mail/test-mail', {}) })
  sendTest(@Body() { email }: EmailDto, @AtDesk() desk: Desk): Promise<Answer> {
    return desk.perform({ key: 'mail.tested', back: '/admin/mail?kind=test' }, async (transaction) =>
      this.mailLog.sendTest(transaction, await this.people.findOrAdd(transaction, email)),
    );
  }
}
