import { Body, Get, Post } from '@nestjs/common';
import type { PartnerOption } from '../../../views/components/desk/shipments/partner-options.js';
import { leftOfValue } from '../../club/cards.js';
import { counted } from '../../club/counted.js';
import { money } from '../../club/money.js';
import { monthAndYear } from '../../club/shipment-dates.js';
import { Partners } from '../../partners/partners.service.js';
import { CardContents } from '../../shipments/cards/card-contents.service.js';
import { Cards } from '../../shipments/cards/cards.service.js';
import { Replacements, type ReplacementChoice } from '../../shipments/cards/replacements.service.js';
import { ShipmentStatuses } from '../../shipments/shipment-statuses.service.js';
import { page, type Answer } from '../../web/answers.js';
import { Checkbox, OneOf } from '../../web/forms/fields.js';
import { Form } from '../../web/forms/form.decorator.js';
import { AtDesk, DeskController, type Desk } from '../desk.js';
import { found, Id } from '../record-in-path.js';
import { PartnerIds } from './parameters.js';
import { partnerOption } from './status-words.js';

const FromPartner = (): ParameterDecorator =>
  PartnerIds('partner', { required: 'Pick the new card’s partner' });

class ReplacementDto {
  @Checkbox('Worth less')
  worthLess!: boolean;

  /** The desk's own form says `no` until it has asked. */
  @OneOf(['', 'yes', 'no'], 'Worth more must be yes or no', '')
  worthMore!: '' | 'yes' | 'no';
}

const choiceOf = (partnerId: string, { worthLess, worthMore }: ReplacementDto): ReplacementChoice => ({
  partnerId,
  worthLess,
  worthMore: worthMore ? worthMore === 'yes' : undefined,
});

const ReplacementForm = (): MethodDecorator =>
  Form({
    page: ({ partner = '' }, { path }) =>
      page('admin/shipments/replacement-question', { action: path, partner }),
  });

@DeskController('admin')
export class ReplacementsController {
  constructor(
    private readonly replacements: Replacements,
    private readonly cards: Cards,
    private readonly contents: CardContents,
    private readonly partners: Partners,
    private readonly statuses: ShipmentStatuses,
  ) {}

  @Get('cards/:id/replacement')
  async askForCard(@Id() id: string): Promise<Answer> {
    const [described] = await this.contents.describe([found(await this.cards.find(id))]);
    const { card, code, partner, leftCents } = found(described);
    const balanceCents = code.valueCents - card.spentCents;
    const allSpent = balanceCents === 0 ? 'This card has been spent, so there is nothing to replace.' : null;
    const note = leftCents < balanceCents ? `. Its holder’s note says that ${money(leftCents)} is left` : '';
    return page('admin/shipments/replacement', {
      title: 'Replace a card',
      lead: `${leftOfValue(balanceCents, code.valueCents)} at ${partner.name}, from the ${monthAndYear(card.month)} package${note}`,
      action: `/admin/cards/${id}/replacement`,
      back: `/admin/people/${found(card.personId)}`,
      obstacle: card.replacedAt ? 'This card has been replaced already.' : allSpent,
      button: 'Replace the card',
      suggested: partner.id,
      options: await this.withStock(),
    });
  }

  @Post('cards/:id/replacement')
  @ReplacementForm()
  replaceCard(
    @Id() id: string,
    @FromPartner() [partnerId]: [string],
    @Body() form: ReplacementDto,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    return desk.perform('card.replaced', async (transaction) => {
      const { personIds, extraCents } = await this.replacements.replaceCard(
        transaction,
        id,
        choiceOf(partnerId, form),
      );
      const [personId] = personIds;
      return personId !== undefined && { personId, facts: { extraCents }, back: `/admin/people/${personId}` };
    });
  }

  @Get('partners/:id/replacement')
  async askForPartner(@Id() id: string): Promise<Answer> {
    const { name, state } = found(await this.partners.find(id));
    const unused = await this.replacements.countUnused(id);
    const none = unused === 0 ? 'There is nothing left to replace.' : null;
    return page('admin/shipments/replacement', {
      title: `Replace the cards of ${name}`,
      lead: `Members hold ${counted(unused, 'card')} that they have not spent or marked as used. If stock is short, the oldest go first.`,
      action: `/admin/partners/${id}/replacement`,
      back: `/admin/partners/${id}`,
      obstacle: state === 'closed' ? none : 'This is for a partner that has closed. Mark it as closed first.',
      button: `Replace ${counted(unused, 'card')}`,
      options: await this.withStock(),
    });
  }

  @Post('partners/:id/replacement')
  @ReplacementForm()
  async replaceUnused(
    @Id() id: string,
    @FromPartner() [partnerId]: [string],
    @Body() form: ReplacementDto,
    @AtDesk() desk: Desk,
  ): Promise<Answer> {
    const { name } = found(await this.partners.find(id));
    return desk.perform(
      { key: 'cards.replaced', subject: name, back: `/admin/partners/${id}/replacement` },
      async (transaction) => {
        const { personIds, extraCents } = await this.replacements.replaceUnused(
          transaction,
          id,
          choiceOf(partnerId, form),
        );
        const left = await this.replacements.countUnused(id, transaction);
        return personIds.length > 0 && { facts: { count: personIds.length, left, extraCents } };
      },
    );
  }

  private async withStock(): Promise<PartnerOption[]> {
    return (await this.statuses.allPartners()).filter(({ inStock }) => inStock > 0).map(partnerOption);
  }
}
