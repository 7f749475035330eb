import { Injectable } from '@nestjs/common';
import { emailOfKind, type EmailKind, type EmailProps } from '../../views/emails/index.js';
import { renderEmail, type RenderedEmail } from '../../views/emails/render.js';
import { linkRule } from '../club/link-purposes.js';
import { Settings } from '../config/settings.js';

/** A mail as it would be sent, but with links that open nothing. */
@Injectable()
export class Previews {
  constructor(private readonly settings: Settings) {}

  render<Kind extends EmailKind>(kind: Kind, props?: EmailProps<Kind>): RenderedEmail {
    const email = emailOfKind(kind);
    const { publicUrl: siteUrl, supportEmail, postalAddress } = this.settings;
    return renderEmail(email, props ?? email.sample, {
      siteUrl,
      supportEmail,
      postalAddress,
      takesCards: this.settings.stripe !== undefined,
      link: (purpose) => `${siteUrl}${linkRule(purpose).path}?token=sample`,
    });
  }
}
