import { Headers, HttpCode, Param, Post, Res } from '@nestjs/common';
import type { Response } from 'express';
import { NotFound } from '../club/errors.js';
import { failure } from '../club/toasts.js';
import { Settings } from '../config/settings.js';
import { FeedbackReports } from '../mail/feedback/feedback-reports.service.js';
import { providers } from '../mail/feedback/providers.js';
import { SnsConfirmations } from '../mail/feedback/sns-confirmations.service.js';
import { EarlyAnswer, refusal } from '../web/answers.js';
import { cleanEmail } from '../web/forms/email-address.js';
import { matchesSecret } from '../web/secrets.js';
import { WebhookBody, WebhookController } from '../web/webhooks.js';

const wrongPassword = failure(
  'Not allowed',
  'Send MAIL_WEBHOOK_SECRET as the password of HTTP Basic authentication.',
);
const notJson = failure('That could not be read', 'The body is not JSON.');

/** Bounces and complaints from the mail provider. Without MAIL_WEBHOOK_SECRET the route does not exist. */
@WebhookController('mail')
export class MailWebhooksController {
  constructor(
    private readonly feedback: FeedbackReports,
    private readonly confirmations: SnsConfirmations,
    private readonly settings: Settings,
  ) {}

  @Post(':provider')
  @HttpCode(200)
  async take(
    @Param('provider') name: string,
    @WebhookBody() bytes: Buffer,
    @Res({ passthrough: true }) response: Response,
    @Headers('authorization') authorization = '',
  ): Promise<{ recorded: number }> {
    const [provider, secret] = [providers.get(name), this.settings.mailWebhookSecret];
    if (!provider || !secret) throw new NotFound();
    if (!matchesSecret(passwordIn(authorization), secret)) {
      // SNS sends its credentials only after this challenge.
      response.set('WWW-Authenticate', 'Basic realm="mail webhooks"');
      throw new EarlyAnswer(refusal(401, wrongPassword));
    }

    const body = parsed(bytes);
    if (name === 'ses') await this.confirmations.note(body);
    const reports = provider
      .read(body)
      .map((report) => ({ ...report, address: cleanEmail(mailboxIn(report.address)) }))
      .filter(({ address }) => address.includes('@'));
    for (const report of reports) await this.feedback.record(name, report);
    return { recorded: reports.length };
  }
}

/** A provider may give an address with its display name. */
const mailboxIn = (address: string): string => /<([^<>]*)>\s*$/.exec(address)?.[1] ?? address;

function passwordIn(authorization: string): string {
  const credentials = Buffer.from(/^Basic +(\S+)$/i.exec(authorization)?.[1] ?? '', 'base64').toString();
  return credentials.slice(credentials.indexOf(':') + 1);
}

function parsed(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw new EarlyAnswer(refusal(400, notJson));
  }
}
