import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { OpenCard } from '../../../views/components/cards/card-details.js';
import type { HistoryLine } from '../../../views/components/cards/card-history.js';
import { cardLooks, qrTextOf } from '../../club/cards.js';
import { redemptionWords } from '../../club/counter.js';
import type { Picture } from '../../club/picture.js';
import { portlandTime } from '../../club/times.js';
import { Clock } from '../../config/clock.js';
import { Settings } from '../../config/settings.js';
import { Links } from '../../links/links.service.js';
import type { PartnerDetails } from '../../partners/partners.service.js';
import { page, type Page } from '../../web/answers.js';
import { builtPicture } from '../../pictures/built-pictures.js';
import { qrCode } from '../../web/qr-code.js';
import { counterLinkOf, historyOf, isCounterCard } from '../redemptions/balances.js';
import { CardContents, detailsOf, faceOf } from './card-contents.service.js';
import { Cards, type SentCard } from './cards.service.js';
import { stateStamp } from './described-card.js';
import { walletOf } from './wallet.js';

/** The pages that show codes. Whoever calls one has already proved their right to it. */
@Injectable()
export class CardPages {
  constructor(
    private readonly database: DataSource,
    private readonly cards: Cards,
    private readonly contents: CardContents,
    private readonly links: Links,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async wallet(personId: string): Promise<Page> {
    const revealed = await this.contents.reveal(await this.cards.ofPerson(personId));
    const pathOf = (card: SentCard): string => this.contents.pathOf(card);
    return page('cards/wallet', walletOf(revealed, { today: this.clock.today().date, pathOf, pictureOf }));
  }

  async forHolder(card: SentCard): Promise<Page> {
    const { id, linkVersion, giftVersion, givenAt, replacedAt } = card;
    return page('cards/card', {
      card: await this.open(card),
      token: this.links.token('card', { id, version: linkVersion }),
      replaced: replacedAt !== null,
      giftUrl: givenAt && this.links.url('gift', { id, version: giftVersion }),
    });
  }

  /** The giver's own stamps are left off. What is left on the card goes with it. */
  async forFriend(card: SentCard): Promise<Page> {
    return page('cards/gift', {
      card: await this.open({ ...card, usedAt: null, givenAt: null }),
      replaced: card.replacedAt !== null,
    });
  }

  private async open(card: SentCard): Promise<OpenCard> {
    const [revealed] = await this.contents.reveal([card]);
    if (!revealed) throw new Error(`The card ${card.id} has no code`);
    const pictured = {
      ...faceOf(revealed),
      picture: pictureOf(revealed.partner),
      stamp: stateStamp(revealed),
    };
    const counterLink =
      revealed.state === 'replaced' ? undefined : counterLinkOf(this.settings.publicUrl, revealed);
    const qrText = qrTextOf(pictured, revealed.partner.tillScans, counterLink);
    return {
      ...pictured,
      ...detailsOf(revealed),
      qr: qrText ? qrCode(qrText) : undefined,
      history: isCounterCard(revealed.code, revealed.partner) ? await this.historyOf(card) : undefined,
      isEmpty: revealed.leftCents === 0,
      expired: revealed.state === 'expired',
      partnerClosed: revealed.partner.state === 'closed',
    };
  }

  private async historyOf({ id }: SentCard): Promise<HistoryLine[]> {
    return (await historyOf(this.database.manager, id)).map(({ kind, at, cents, balanceCents }) => ({
      what: redemptionWords[kind],
      when: portlandTime(at),
      cents,
      balanceCents,
    }));
  }
}

const pictureOf = ({ photo, category }: PartnerDetails): Picture =>
  photo ?? builtPicture(cardLooks[category].picture);
