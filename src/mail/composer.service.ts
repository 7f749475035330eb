import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { SendMailOptions } from 'nodemailer';
import { emailOfKind } from '../../views/emails/index.js';
import { renderEmail, type RenderedEmail } from '../../views/emails/render.js';
import type { LinkPurpose } from '../club/link-purposes.js';
import type { Offer } from '../club/offer.js';
import { Settings } from '../config/settings.js';
import { Links } from '../links/links.service.js';
import { emailContext } from './email-context.js';
import { POSTMARK_ID_HEADER } from './feedback/postmark.js';
import type { OutboxMail } from './outbox-mail.entity.js';

export type Composable = Pick<
  OutboxMail,
  'kind' | 'recipient' | 'props' | 'aboutId' | 'aboutVersion' | 'messageId' | 'mailingId'
>;

/** Brackets a link's purpose in a rendered mail. It is random, so that no typed text can pass for it. */
const DELIMITER = randomUUID();
const PLACEHOLDERS = new RegExp(`${DELIMITER}(.+?)${DELIMITER}`, 'g');

/** Turns an outbox row into a message. Links are signed here, at send time, so a late mail has a live link. */
@Injectable()
export class Composer {
  private last?: { key: string; offer: Offer; rendered: RenderedEmail };

  constructor(
    private readonly settings: Settings,
    private readonly links: Links,
  ) {}

  /** `logo` is the file for a mail that attaches it. */
  compose(mail: Composable, offer: Offer, logo?: Buffer): SendMailOptions {
    const { mailFrom } = this.settings;
    const email = emailOfKind(mail.kind);
    const link = this.linksAbout(mail);
    const fillIn = (part: string): string =>
      part.replace(PLACEHOLDERS, (_, purpose: LinkPurpose) => link(purpose));
    const { subject, html, text } = this.renderWithPlaceholders(mail, offer);
    return {
      subject,
      html: fillIn(html),
      text: fillIn(text),
      messageId: mail.messageId,
      from: { ...mailFrom, name: mailFrom.name || offer.club.name },
      // As objects, so that nodemailer never reads an address as a list.
      to: { name: '', address: mail.recipient },
      replyTo: { name: '', address: email.replyTo?.(mail.props) ?? this.settings.supportEmail },
      headers: {
        'Auto-Submitted': 'auto-generated',
        [POSTMARK_ID_HEADER]: mail.messageId.replace(/^<|@.*/g, ''),
        ...(email.toList && {
          'List-Id': {
            prepared: true,
            value: `<${email.toList}.${new URL(this.settings.publicUrl).hostname}>`,
          },
          'List-Unsubscribe': { prepared: true, value: `<${link('unsubscribe')}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
      attachments: [
        ...(logo ? [{ filename: 'logo.png', content: logo }] : []),
        ...(email.attachment ? [email.attachment(mail.props)] : []),
      ],
    };
  }

  /** Unless a letter greets by name, it differs between readers only in its links, and is rendered once for all. */
  private renderWithPlaceholders({ kind, props }: Composable, offer: Offer): RenderedEmail {
    const key = JSON.stringify([kind, props]);
    if (this.last?.key === key && this.last.offer === offer) return this.last.rendered;
    const link = (purpose: LinkPurpose): string => DELIMITER + purpose + DELIMITER;
    const rendered = renderEmail(emailOfKind(kind), props, emailContext(this.settings, offer, link));
    this.last = { key, offer, rendered };
    return rendered;
  }

  /** Signs each purpose once, so that a link is the same wherever the mail shows it. */
  private linksAbout({
    kind,
    aboutId,
    aboutVersion,
    mailingId,
  }: Composable): (purpose: LinkPurpose) => string {
    const signed: Partial<Record<LinkPurpose, string>> = {};
    return (purpose) => {
      if (!aboutId) throw new Error(`A ${kind} mail needs a record to link to`);
      // Lets the desk count an unsubscribe against the letter that it came from.
      const source = purpose === 'unsubscribe' && mailingId ? `&letter=${mailingId}` : '';
      return (signed[purpose] ??= this.links.url(purpose, { id: aboutId, version: aboutVersion }) + source);
    };
  }
}
