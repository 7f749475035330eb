import type { ReactNode } from 'react';
import type { ClubWords } from '../../src/club/club.js';
import type { LinkPurpose } from '../../src/club/link-purposes.js';
import type { MailingList } from '../../src/club/mailing-lists.js';
import type { Offer } from '../../src/club/offer.js';

/**
 * What sets a mail off, which decides its priority and its limits.
 * - `anonymous`: anyone can have it sent to any address.
 * - `reset`: the same, but a member's way back into their account.
 * - `notice`: sent to an operator, or because of what a member or an operator did.
 * - `package`: paid for, and sent to many people at once, so it must not hold up the notices.
 * - `letter`: an operator's writing to many people at once.
 */
export type EmailClass = 'anonymous' | 'reset' | 'notice' | 'package' | 'letter';

export interface EmailContext {
  club: ClubWords;
  offer: Offer;
  siteUrl: string;
  supportEmail: string;
  postalAddress: string;
  /** Stripe is connected, so an invitation can lead to paying. */
  takesCards: boolean;
  /** A signed link about the mail's record. It is filled in after rendering, so use it only whole. */
  link: (purpose: LinkPurpose) => string;
}

/** A kind of mail. Its props are stored with each waiting mail, so add only optional ones later. */
export interface EmailTemplate<Props> {
  /** What operators see it called. */
  label: string;
  class: EmailClass;
  /** For previews and tests. */
  sample: Props;
  /** Adds this list's unsubscribe link and headers. The mail's `about` must be a record of that list. */
  toList?: MailingList;
  /** Warns the old address of a change of address, so it is never redirected to the new one. */
  forOldAddress?: true;
  attachesLogo?: true;
  /** It goes to someone who was erased, so its row is deleted once it is finished, or has waited too long. */
  farewell?: true;
  /** The path of a picture that runs across the mail, above its text. */
  cover?: string;
  /** Without it, replies go to the club's support address. */
  replyTo?(props: Props): string;
  attachment?(props: Props): { filename: string; content: string };
  subject(props: Props, context: EmailContext): string;
  body(props: Props, context: EmailContext): ReactNode;
}
