import { Injectable } from '@nestjs/common';
import type { OpenCard } from '../../../views/components/cards/card-details.js';
import type { PicturedCard } from '../../../views/components/cards/gift-card.js';
import { cardLooks, qrTextOf } from '../../club/cards.js';
import { monthAndYear } from '../../club/shipment-dates.js';
import { Settings } from '../../config/settings.js';
import { Links } from '../../links/links.service.js';
import { page, type Page } from '../../web/answers.js';
import { builtPicture } from '../../pictures/built-pictures.js';
import { qrCode } from '../../web/qr-code.js';
import { counterLinkOf } from '../redemptions/balances.js';
import { CardContents, detailsOf, faceOf, stateStamp, type RevealedCard } from './card-contents.service.js';
import { Cards, type SentCard } from './cards.service.js';

/** The pages that show codes. Whoever calls one has already proved their right to it. */
@Injectable()
export class CardPages {
  constructor(
    private readonly cards: Cards,
    private readonly contents: CardContents,
    private readonly links: Links,
    private readonly settings: Settings,
  ) {}

  async wallet(personId: string): Promise<Page> {
    const revealed = await this.contents.reveal(await this.cards.ofPerson(personId));
    return page('cards/wallet', {
      cards: revealed.map((each) => ({
        ...this.pictured(each),
        path: this.contents.pathOf(each.card),
        month: monthAndYear(each.card.month),
      })),
    });
  }

  async forHolder(card: SentCard): Promise<Page> {
    const { id, linkVersion, giftVersion, usedAt, givenAt, replacedAt } = card;
    return page('cards/card', {
      card: await this.open(card),
      token: this.links.token('card', { id, version: linkVersion }),
      used: usedAt !== null,
      replaced: replacedAt !== null,
      giftUrl: givenAt && this.links.url('gift', { id, version: giftVersion }),
    });
  }

  /** The giver's own marks are left off. */
  async forFriend(card: SentCard): Promise<Page> {
    return page('cards/gift', {
      card: await this.open({ ...card, usedAt: null, givenAt: null }),
      replaced: card.replacedAt !== null,
    });
  }

  private async open(card: SentCard): Promise<OpenCard> {
    const [revealed] = await this.contents.reveal([card]);
    if (!revealed) throw new Error(`The card ${card.id} has no code`);
    const pictured = this.pictured(revealed);
    const counterLink =
      revealed.state === 'replaced' ? undefined : counterLinkOf(this.settings.publicUrl, revealed);
    const qrText = qrTextOf(pictured, revealed.partner.tillScans, counterLink);
    return {
      ...pictured,
      ...detailsOf(revealed),
      qr: qrText ? qrCode(qrText) : undefined,
      expired: revealed.state === 'expired',
      partnerClosed: revealed.partner.state === 'closed',
    };
  }

  private pictured(revealed: RevealedCard): PicturedCard {
    const { photo, category } = revealed.partner;
    const picture = photo ?? builtPicture(cardLooks[category].picture);
    return { ...faceOf(revealed), picture, stamp: stateStamp(revealed) };
  }
}
