import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { deadLink } from '../../club/errors.js';
import { centsKeyed, money } from '../../club/money.js';
import { failure, success, type Toast } from '../../club/toasts.js';
import { Links, type LinkSubject } from '../../links/links.service.js';
import { Public } from '../../web/access.guard.js';
import { page, redirect, type Answer } from '../../web/answers.js';
import { Form, SignedLink } from '../../web/forms/form.decorator.js';
import { CardContents } from './card-contents.service.js';
import { CardPages } from './card-pages.js';
import { Cards, type SentCard } from './cards.service.js';
import type { CardState } from './described-card.js';
import { NoteDto } from './note.dto.js';

const whyNotGiven: Partial<Record<CardState, string>> = {
  used: 'You have marked this card as used.',
  spent: 'Nothing is left on this card.',
  expired: 'This card has expired, so your friend could not spend it.',
  closed: 'This business has closed, so your friend could not spend the card.',
};

/** One card, for whoever has its link. Neither kind of link leads to any other card. */
@Public()
@SignedLink()
@Controller('cards')
export class CardController {
  constructor(
    private readonly cards: Cards,
    private readonly contents: CardContents,
    private readonly pages: CardPages,
    private readonly links: Links,
  ) {}

  @Get('card')
  async show(@Query('token') token: unknown): Promise<Answer> {
    return this.pages.forHolder(await this.ownCard(token));
  }

  @Get('gift')
  async showGift(@Query('token') token: unknown): Promise<Answer> {
    const link = this.links.verify('gift', token);
    const card = link && (await this.cards.find(link.id));
    if (!card?.givenAt || card.giftVersion !== link?.version) deadLink('gift');
    return this.pages.forFriend(card);
  }

  @Post('card/used')
  async markUsed(@Body('token') token: unknown): Promise<Answer> {
    const card = await this.change(token, (link) => this.cards.markUsed(link, true));
    return this.backTo(card, success('Marked as used', 'We hope it was delicious.'));
  }

  @Post('card/unused')
  async markUnused(@Body('token') token: unknown): Promise<Answer> {
    const card = await this.change(token, (link) => this.cards.markUsed(link, false));
    return this.backTo(card, success('Marked as not used', 'The stamp is gone.'));
  }

  @Post('card/note')
  @Form({
    page: ({ token = '' }) => page('cards/note', { token }),
    invalidTitle: 'Not noted',
  })
  async note(@Body('token') token: unknown, @Body() { left }: NoteDto): Promise<Answer> {
    const cents = centsKeyed(left) ?? 0;
    const card = await this.change(token, (link) => this.cards.noteLeft(link, cents));
    return this.backTo(
      card,
      success('Noted', `${cents > 0 ? money(cents) : 'Nothing'} is left on this card.`),
    );
  }

  @Post('card/gift')
  async give(@Body('token') token: unknown): Promise<Answer> {
    const link = this.links.verify('card', token);
    const state = link && (await this.cards.give(link));
    const card = await this.ownCard(token);
    if (state === 'unused' || state === 'given') return redirect(`${this.contents.pathOf(card)}#gift`);
    return this.backTo(card, failure('Not given', (state && whyNotGiven[state]) ?? 'It cannot be spent.'));
  }

  @Post('card/gift-withdrawal')
  async keep(@Body('token') token: unknown): Promise<Answer> {
    const card = await this.change(token, (link) => this.cards.withdrawGift(link));
    return this.backTo(card, success('The link is off', 'The card is yours again.'));
  }

  private async ownCard(token: unknown): Promise<SentCard> {
    const link = this.links.verify('card', token);
    const card = link && (await this.cards.find(link.id));
    return card && card.linkVersion === link.version ? card : deadLink('cards');
  }

  /** Gives the card as it is afterward. */
  private async change(token: unknown, verb: (link: LinkSubject) => Promise<void>): Promise<SentCard> {
    const link = this.links.verify('card', token);
    if (link) await verb(link);
    return this.ownCard(token);
  }

  private backTo(card: SentCard, toast: Toast): Answer {
    const replaced = failure('This card was replaced', 'Please use the new one.');
    return redirect(this.contents.pathOf(card), card.replacedAt ? replaced : toast);
  }
}
