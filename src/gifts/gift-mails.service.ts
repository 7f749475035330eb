import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { EmailProps } from '../../views/emails/index.js';
import { GIFT_CORRECTIONS, isOpenGift, type GiftState } from '../club/gifts.js';
import { longDate } from '../club/shipment-dates.js';
import { DoNotMail } from '../mail/do-not-mail/do-not-mail.service.js';
import { LateProps } from '../mail/late-props.service.js';
import { Outbox, type NewMail } from '../mail/outbox.service.js';
import { People } from '../people/people.service.js';
import { giftWordsOf, showsAddress, stateOf } from './gift-rows.js';
import { Gift } from './gift.entity.js';

/** Whom each mail is for, and in which states of its gift it still holds. */
const KINDS = {
  'gift-confirmation': ['buyerId', (state) => state !== 'withdrawn'],
  'gift-undelivered': ['buyerId', (state) => state === 'bounced' || state === 'unaddressed'],
  'gift-accepted': ['buyerId', (state) => state === 'accepted'],
  'gift-refund': ['buyerId', () => true],
  'gift-delivery': ['recipientId', isOpenGift],
  'gift-reminder': ['recipientId', isOpenGift],
  'gift-withdrawn': ['recipientId', () => true],
} as const satisfies Record<string, ['buyerId' | 'recipientId', (state: GiftState) => boolean]>;

type Kind = keyof typeof KINDS;

/** A gift's names and message are read as each mail leaves, so one person's mail keeps nothing of the other's. */
@Injectable()
export class GiftMails {
  constructor(
    private readonly people: People,
    private readonly outbox: Outbox,
    database: DataSource,
    lateProps: LateProps,
    doNotMail: DoNotMail,
  ) {
    for (const kind of Object.keys(KINDS) as Kind[]) {
      const [whose, holds] = KINDS[kind];
      lateProps.register(kind, async ({ props, aboutId, personId }) => {
        const gift = aboutId && (await database.manager.findOneBy(Gift, { id: aboutId }));
        if (!gift || gift[whose] !== personId || !holds(stateOf(gift))) return undefined;
        const recipient = gift.recipientId ? await people.find(gift.recipientId) : null;
        if (kind === 'gift-reminder' && recipient) {
          const listings = await doNotMail.listingsOf(database.manager, recipient.email);
          if (listings.some(({ reason }) => reason === 'complaint')) return undefined;
        }
        const facts = {
          ...giftWordsOf(gift),
          address: showsAddress(gift) ? recipient?.email : undefined,
          day: longDate(gift.sendOn),
          isSent: gift.sentAt !== null,
          correctionsLeft: GIFT_CORRECTIONS - gift.corrections,
        };
        return { ...props, gift: facts };
      });
    }
  }

  /** For a locked gift. It does nothing when the gift lacks that person. */
  async send<Sent extends Kind>(
    transaction: EntityManager,
    gift: Gift,
    kind: Sent,
    props: Omit<EmailProps<Sent>, 'gift'>,
    dueSince?: Date,
  ): Promise<void> {
    const [whose] = KINDS[kind];
    const id = gift[whose];
    const person = id && (await this.people.find(id, transaction));
    if (!person) return;
    const version = whose === 'buyerId' ? gift.buyerLinkVersion : gift.recipientLinkVersion;
    // The signature ties the props to the kind, which TypeScript cannot follow into the union.
    const mail = {
      kind,
      to: person.email,
      personId: person.id,
      about: { id: gift.id, version },
      props,
      dueSince,
    } as NewMail;
    await this.outbox.add(transaction, mail);
  }

  /** For a locked gift with no recipient. Its buyer is not asked again while the mail log has the question. */
  async askForAddressOnce(transaction: EntityManager, gift: Gift): Promise<void> {
    if (!(await this.outbox.about(gift.id)).some(({ kind }) => kind === 'gift-undelivered'))
      await this.send(transaction, gift, 'gift-undelivered', {});
  }

  cancel(transaction: EntityManager, { id }: Gift, kinds: Kind[]): Promise<void> {
    return this.outbox.cancelAbout(transaction, id, kinds);
  }
}
