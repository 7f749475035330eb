import { Injectable } from '@nestjs/common';
import { Any, type EntityManager } from 'typeorm';
import { counted } from '../club/counted.js';
import { giftStates, isOpenGift } from '../club/gifts.js';
import {
  PersonSteps,
  type PersonEvent,
  type PersonRole,
  type PersonStep,
} from '../people/person-steps.service.js';
import type { Person } from '../people/person.entity.js';
import { GiftDeliveries } from './deliveries.service.js';
import { GiftMails } from './gift-mails.service.js';
import { GiftOrder } from './gift-order.entity.js';
import { change, giftWordsOf, newLinkVersion, OPEN, stateOf } from './gift-rows.js';
import { Gift } from './gift.entity.js';

const monthsOf = ({ months }: Gift): string => counted(months, 'month');

/** A gift outlasts either of its two people, and neither's download has the other's address. */
@Injectable()
export class GiftsStep implements PersonStep {
  readonly tables = ['gifts'];
  readonly neededPeople = ['SELECT buyer_id FROM gifts', 'SELECT recipient_id FROM gifts'];

  constructor(
    private readonly deliveries: GiftDeliveries,
    private readonly mails: GiftMails,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  async roles(manager: EntityManager, ids: string[]): Promise<PersonRole[]> {
    const given = await manager.findBy(Gift, { buyerId: Any(ids) });
    const waiting = await manager.findBy(Gift, { ...OPEN, recipientId: Any(ids) });
    return ids.flatMap((personId) => [
      ...(given.some(({ buyerId }) => buyerId === personId) ? [{ personId, role: 'Gave a gift' }] : []),
      ...(waiting.some(({ recipientId }) => recipientId === personId)
        ? [{ personId, role: 'Has a gift waiting' }]
        : []),
    ]);
  }

  async holdings(manager: EntityManager, person: Person): Promise<string[]> {
    const { given, got } = await giftsOf(manager, person);
    return [
      ...given.map(
        (gift) => `The giver’s name and message on a gift of ${monthsOf(gift)}, which is not taken back`,
      ),
      ...got.map((gift) =>
        isOpenGift(stateOf(gift))
          ? `A gift of ${monthsOf(gift)} that is not accepted yet, and goes back to its giver`
          : `The name and message on a gift of ${monthsOf(gift)}`,
      ),
    ];
  }

  async timeline(manager: EntityManager, person: Person): Promise<PersonEvent[]> {
    const { given, got } = await giftsOf(manager, person);
    const event = (verb: string, gift: Gift): PersonEvent => ({
      at: gift.paidAt,
      what: `${verb} a gift of ${monthsOf(gift)}`,
      detail: giftStates[stateOf(gift)],
    });
    return [...given.map((gift) => event('Bought', gift)), ...got.map((gift) => event('Was given', gift))];
  }

  async export(manager: EntityManager, person: Person): Promise<object> {
    const { given, got } = await giftsOf(manager, person);
    const orders = await manager.findBy(GiftOrder, { buyerEmail: person.email });
    const shared = (gift: Gift): object => {
      const { sendOn, sentAt, acceptedAt, withdrawnAt } = gift;
      return { ...giftWordsOf(gift), sendOn, sentAt, acceptedAt, withdrawnAt };
    };
    const lists = {
      giftsGiven: given.map((gift) => {
        const { cents, returnedCents, paidAt, stripeId } = gift;
        return { ...shared(gift), cents, returnedCents, paidAt, stripeId };
      }),
      giftsReceived: got.map(shared),
      unpaidGifts: orders.map(({ from, to, message, sendOn, createdAt }) => ({
        from,
        to,
        message,
        sendOn,
        createdAt,
      })),
    };
    return Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0));
  }

  async erase(transaction: EntityManager, person: Person): Promise<void> {
    await transaction.delete(GiftOrder, { buyerEmail: person.email });
    await transaction.delete(GiftOrder, { recipientEmail: person.email });
    await transaction.update(Gift, { buyerId: person.id }, { buyerId: null, from: '', message: '' });
    for (const gift of await transaction.findBy(Gift, { ...OPEN, recipientId: person.id })) {
      await change(transaction, gift, { to: '', message: '' });
      await this.deliveries.readdress(transaction, gift, null);
    }
    await transaction.update(Gift, { recipientId: person.id }, { recipientId: null, to: '', message: '' });
  }

  /** The links in the old mailbox stop working, so a gift that is still open is mailed anew. */
  async move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    await transaction.update(GiftOrder, { buyerEmail: from.email }, { buyerEmail: to.email });
    await transaction.update(GiftOrder, { recipientEmail: from.email }, { recipientEmail: to.email });
    const { given, got } = await giftsOf(transaction, from);
    for (const gift of given) {
      await change(transaction, gift, { buyerId: to.id, buyerLinkVersion: newLinkVersion() });
      await this.mails.cancel(transaction, gift, ['gift-confirmation', 'gift-undelivered']);
      if (isOpenGift(stateOf(gift)))
        await this.mails.send(transaction, gift, 'gift-confirmation', { cents: gift.cents });
    }
    for (const gift of got) {
      await change(transaction, gift, { isAddressPrivate: true });
      await (isOpenGift(stateOf(gift))
        ? this.deliveries.readdress(transaction, gift, to.id)
        : change(transaction, gift, { recipientId: to.id, recipientLinkVersion: newLinkVersion() }));
    }
  }
}

async function giftsOf(manager: EntityManager, { id }: Person): Promise<{ given: Gift[]; got: Gift[] }> {
  const order = { paidAt: 'ASC' } as const;
  return {
    given: await manager.find(Gift, { where: { buyerId: id }, order }),
    got: await manager.find(Gift, { where: { recipientId: id }, order }),
  };
}
