import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { counted } from '../club/counted.js';
import { Conflict } from '../club/errors.js';
import { monthAndYear } from '../club/shipment-dates.js';
import { PersonSteps, type PersonEvent, type PersonStep } from '../people/person-steps.service.js';
import type { Person } from '../people/person.entity.js';
import { CardContents } from './cards/card-contents.service.js';
import { Cards } from './cards/cards.service.js';
import { Package } from './package.entity.js';
import { historyOf, type HistoryRow } from './redemptions/balances.js';
import { SkippedMember } from './skipped-member.entity.js';

/** What a change of address, an erasure and a download mean for a person's packages. */
@Injectable()
export class PackagesStep implements PersonStep {
  readonly tables = ['packages', 'skipped_members'];
  readonly neededPeople = ['SELECT person_id FROM packages', 'SELECT person_id FROM skipped_members'];

  constructor(
    private readonly cards: Cards,
    private readonly contents: CardContents,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  async holdings(manager: EntityManager, { id }: Person): Promise<string[]> {
    const { length } = await this.cards.ofPerson(id, manager);
    if (length === 0) return [];
    return [
      `The wallet of ${counted(length, 'gift card')}. The codes stay good, but can’t be looked up here again`,
    ];
  }

  async timeline(manager: EntityManager, { id }: Person): Promise<PersonEvent[]> {
    const packages = await manager.findBy(Package, { personId: id });
    const skipped = await manager.findBy(SkippedMember, { personId: id });
    const cards = await this.contents.describe(await this.cards.ofPerson(id, manager), manager);
    return [
      ...packages.map(({ month, createdAt }) => ({
        at: createdAt,
        what: `Got the ${monthAndYear(month)} package`,
      })),
      ...skipped.map(({ month, skippedAt }) => ({
        at: skippedAt,
        what: `Was skipped in ${monthAndYear(month)}`,
        detail: 'The address could not be mailed. No paid month was used.',
      })),
      ...cards.flatMap(({ card, partner }) =>
        card.replacedAt ? { at: card.replacedAt, what: 'Had a card replaced', detail: partner.name } : [],
      ),
    ];
  }

  /** Without the codes, which only the wallet shows. */
  async export(manager: EntityManager, { id }: Person): Promise<object> {
    const cards = await this.contents.describe(await this.cards.ofPerson(id, manager), manager);
    const spending: HistoryRow[][] = [];
    for (const { card } of cards) spending.push(await historyOf(manager, card.id));
    return {
      cards: cards.map(
        ({ card: { month, notedCents, usedAt, givenAt, replacedAt }, code, partner }, index) => ({
          month,
          partner: partner.name,
          valueCents: code.valueCents,
          expiresOn: code.expiresOn,
          notedCents,
          usedAt,
          givenAt,
          replacedAt,
          redemptions: spending[index]?.map(({ kind, cents, at }) => ({ kind, cents, at })),
        }),
      ),
    };
  }

  /** The cards stay sent, with no holder. A friend's link keeps working, since it never named the giver. */
  async erase(transaction: EntityManager, { id }: Person): Promise<void> {
    await voidCardLinks(transaction, id);
    await transaction.update(Package, { personId: id }, { personId: null, mailProblem: null });
    await transaction.delete(SkippedMember, { personId: id });
  }

  async move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    await voidCardLinks(transaction, from.id);
    // It was the old address that could not be mailed.
    await transaction.delete(SkippedMember, { personId: from.id });
    if (from.id === to.id) return;
    if (await transaction.existsBy(Package, { personId: from.id })) {
      if (await transaction.existsBy(Package, { personId: to.id })) {
        throw new Conflict(
          'Not changed',
          'Both addresses have had packages, and two memberships are never merged.',
        );
      }
      await transaction.update(Package, { personId: from.id }, { personId: to.id });
    }
  }
}

async function voidCardLinks(transaction: EntityManager, personId: string): Promise<void> {
  await transaction.query(
    `UPDATE cards SET link_version = link_version + 1
     WHERE package_id IN (SELECT id FROM packages WHERE person_id = $1)`,
    [personId],
  );
}
