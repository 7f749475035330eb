import { Injectable } from '@nestjs/common';
import { emailOfKind, type EmailKind, type EmailProps } from '../../views/emails/index.js';
import { renderEmail, type RenderedEmail } from '../../views/emails/render.js';
import { linkRule, type LinkPurpose } from '../club/link-purposes.js';
import { Settings } from '../config/settings.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { emailContext } from './email-context.js';

/** A mail as it would be sent, but with links that open nothing. */
@Injectable()
export class Previews {
  constructor(
    private readonly settings: Settings,
    private readonly offer: CurrentOffer,
  ) {}

  render<Kind extends EmailKind>(kind: Kind, props?: EmailProps<Kind>): RenderedEmail {
    const email = emailOfKind(kind);
    const link = (purpose: LinkPurpose): string =>
      `${this.settings.publicUrl}${linkRule(purpose).path}?token=sample`;
    return renderEmail(email, props ?? email.sample, emailContext(this.settings, this.offer.now, link));
  }
}
