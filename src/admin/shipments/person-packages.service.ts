import { Injectable } from '@nestjs/common';
import type { PackageView } from '../../../views/components/desk/people/packages.js';
import { leftOfValue } from '../../club/cards.js';
import { monthAndYear } from '../../club/shipment-dates.js';
import { CardContents } from '../../shipments/cards/card-contents.service.js';
import { Cards } from '../../shipments/cards/cards.service.js';

/** The packages on a person's page, with no code. */
@Injectable()
export class PersonPackages {
  constructor(
    private readonly cards: Cards,
    private readonly contents: CardContents,
  ) {}

  async of(personId: string): Promise<PackageView[]> {
    const packages = new Map<string, PackageView>();
    for (const { card, code, partner, state, leftCents } of await this.contents.describe(
      await this.cards.ofPerson(personId),
    )) {
      const { packageId: id, month, mailProblem } = card;
      const view = packages.get(id) ?? { id, month: monthAndYear(month), mailProblem, cards: [] };
      view.cards.push({
        id: card.id,
        partner: partner.name,
        number: code.number,
        value: leftOfValue(leftCents, code.valueCents),
        state,
      });
      packages.set(id, view);
    }
    return [...packages.values()];
  }
}
