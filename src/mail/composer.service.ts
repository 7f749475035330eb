import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Injectable } from '@nestjs/common';
import type { SendMailOptions } from 'nodemailer';
import { emailOfKind } from '../../views/emails/index.js';
import { renderEmail } from '../../views/emails/render.js';
import type { LinkPurpose } from '../club/link-purposes.js';
import { clientDir } from '../config/package-root.js';
import { Settings } from '../config/settings.js';
import { Links } from '../links/links.service.js';
import type { OutboxMail } from './outbox-mail.entity.js';

export type Composable = Pick<
  OutboxMail,
  'kind' | 'recipient' | 'props' | 'aboutId' | 'aboutVersion' | 'messageId'
>;

/** Turns an outbox row into a message. Links are signed here, at send time, so a late mail has a live link. */
@Injectable()
export class Composer {
  private logo?: Buffer;

  constructor(
    private readonly settings: Settings,
    private readonly links: Links,
  ) {}

  compose(mail: Composable): SendMailOptions {
    const email = emailOfKind(mail.kind);
    const { publicUrl: siteUrl, supportEmail, postalAddress } = this.settings;
    const link = (purpose: LinkPurpose): string => {
      if (!mail.aboutId) throw new Error(`A ${mail.kind} mail needs a record to link to`);
      return this.links.url(purpose, { id: mail.aboutId, version: mail.aboutVersion });
    };
    return {
      ...renderEmail(email, mail.props, { siteUrl, supportEmail, postalAddress, link }),
      messageId: mail.messageId,
      from: this.settings.mailFrom,
      // As objects, so that nodemailer never reads an address as a list.
      to: { name: '', address: mail.recipient },
      replyTo: { name: '', address: email.replyTo?.(mail.props) ?? supportEmail },
      headers: {
        'Auto-Submitted': 'auto-generated',
        ...(email.toList && {
          'List-Unsubscribe': { prepared: true, value: `<${link('unsubscribe')}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
      attachments: email.attachesLogo ? [{ filename: 'logo.png', content: this.logoFile() }] : [],
    };
  }

  private logoFile(): Buffer {
    return (this.logo ??= readFileSync(join(clientDir, 'logo.png')));
  }
}
