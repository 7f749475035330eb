import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Contents } from '../../views/emails/shipments/package.email.js';
import { Conflict } from '../club/errors.js';
import { monthName } from '../club/shipment-dates.js';
import { linkSubjectOf, Links } from '../links/links.service.js';
import { DoNotMail } from '../mail/do-not-mail/do-not-mail.service.js';
import { LateProps } from '../mail/late-props.service.js';
import { Outbox } from '../mail/outbox.service.js';
import { MembershipSummaries } from '../memberships/summaries.service.js';
import { lockPerson } from '../people/locks.js';
import { People } from '../people/people.service.js';
import { addressedToPerson } from '../people/person-links.service.js';
import { CardContents, detailsOf, faceOf } from './cards/card-contents.service.js';
import { stateStamp } from './cards/described-card.js';
import { Cards, type SentCard } from './cards/cards.service.js';
import { Package } from './package.entity.js';
import { Undelivered } from './undelivered.service.js';
import { hasLostCode } from './unread-packages.service.js';

/** The mails that carry cards. Their outbox rows name only the package: the codes are read as each one leaves. */
@Injectable()
export class PackageMails {
  constructor(
    private readonly database: DataSource,
    private readonly contents: CardContents,
    private readonly undelivered: Undelivered,
    private readonly people: People,
    private readonly doNotMail: DoNotMail,
    private readonly outbox: Outbox,
    private readonly links: Links,
    cards: Cards,
    summaries: MembershipSummaries,
    lateProps: LateProps,
  ) {
    lateProps.register('package', async ({ props, aboutId, personId, recipient }) => {
      const contents = await this.load(aboutId ? await cards.inPackage(aboutId) : [], recipient);
      return (
        contents && { ...props, ...contents, membership: personId ? await summaries.of(personId) : null }
      );
    });
    lateProps.register('card-replacement', async ({ props, recipient }) => {
      const card = await cards.find(props.cardId);
      const contents = await this.load(card && !card.replacedAt ? [card] : [], recipient);
      return contents && { ...props, ...contents };
    });
  }

  /** Mails the same cards again, to the member's present address. Gives their id, or nothing when they have been erased. */
  async resend(transaction: EntityManager, id: string): Promise<string | undefined> {
    const found = await transaction.findOneBy(Package, { id });
    const person = found?.personId && (await lockPerson(transaction, found.personId));
    if (!person) return undefined;
    if ((await this.doNotMail.reasonsFor(transaction, [person.email])).get(person.email) === 'bounce') {
      throw new Conflict(
        'Not sent',
        'This address is on the do-not-mail list. Correct it, or take it off the list.',
      );
    }
    if (await hasLostCode(transaction, id))
      throw new Conflict('Not sent', 'These codes were lost with the data key. Replace the cards instead.');
    // Otherwise a retry of the mail that failed would send the package a second time.
    await this.outbox.cancelAbout(transaction, id, ['package']);
    const added = await this.outbox.addOnce(transaction, {
      kind: 'package',
      to: person.email,
      personId: person.id,
      about: { id },
      props: { month: monthName(found.month), resent: true },
    });
    if (!added) throw new Conflict('Not sent again', 'This package was sent again less than a minute ago.');
    await this.undelivered.noteMail(transaction, [id], null);
    return person.id;
  }

  /** Does nothing for an address that has no cards. */
  async sendWalletLink(email: string): Promise<void> {
    await this.database.transaction(async (transaction) => {
      const known = await this.people.withEmail(email, transaction);
      const person = known && (await lockPerson(transaction, known.id));
      if (person?.email !== email || !(await transaction.existsBy(Package, { personId: person.id }))) return;
      await this.outbox.addOnce(transaction, {
        kind: 'wallet-link',
        ...addressedToPerson(person),
        props: {},
      });
    });
  }

  private async load(cards: SentCard[], recipient: string): Promise<Contents | undefined> {
    const holder = cards[0]?.personId && (await this.people.find(cards[0].personId));
    if (!holder) return undefined;
    // The old mailbox must not get the new one's links. The row has the new address by the next try.
    if (holder.email !== recipient) throw new Error('The address changed just as the mail was leaving');
    return {
      name: holder.name,
      walletPath: this.links.path('wallet', linkSubjectOf(holder)),
      cards: (await this.contents.reveal(cards)).map((revealed) => ({
        ...faceOf(revealed),
        ...detailsOf(revealed),
        stamp: stateStamp(revealed),
        photoUrl: revealed.partner.mailPhotoUrl,
        path: this.contents.pathOf(revealed.card),
      })),
    };
  }
}
