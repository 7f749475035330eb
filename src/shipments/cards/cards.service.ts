import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not, type EntityManager } from 'typeorm';
import { Conflict, Invalid } from '../../club/errors.js';
import { money } from '../../club/money.js';
import { Clock } from '../../config/clock.js';
import type { LinkSubject } from '../../links/links.service.js';
import type { MailProblem } from '../package.entity.js';
import { isCounterCard, spentOn } from '../redemptions/balances.js';
import { CardContents } from './card-contents.service.js';
import { Card } from './card.entity.js';
import type { CardState, DescribedCard } from './described-card.js';

export interface SentCard extends Card {
  /** Null once the holder has been erased. */
  personId: string | null;
  month: string;
  mailProblem: MailProblem | null;
  /** At its partner's counter. */
  spentCents: number;
}

const SENT_CARDS = `SELECT cards.id, package_id AS "packageId", replaces_id AS "replacesId", link_version AS "linkVersion",
    gift_version AS "giftVersion", used_at AS "usedAt", given_at AS "givenAt", replaced_at AS "replacedAt",
    person_id AS "personId", month, mail_problem AS "mailProblem", noted_cents AS "notedCents",
    ${spentOn('cards.id')} AS "spentCents"
  FROM cards JOIN packages ON packages.id = package_id`;

/** The cards that people hold, and what a holder may do with one. It knows no code: `CardContents` reads those. */
@Injectable()
export class Cards {
  constructor(
    private readonly database: DataSource,
    private readonly contents: CardContents,
    private readonly clock: Clock,
  ) {}

  async find(id: string, manager: EntityManager = this.database.manager): Promise<SentCard | undefined> {
    const [card] = await manager.query<SentCard[]>(`${SENT_CARDS} WHERE cards.id = $1`, [id]);
    return card;
  }

  ofPerson(personId: string, manager: EntityManager = this.database.manager): Promise<SentCard[]> {
    return manager.query(`${SENT_CARDS} WHERE person_id = $1`, [personId]);
  }

  /** With each replacement in place of the card that it replaced. */
  inPackage(packageId: string): Promise<SentCard[]> {
    return this.database.query(`${SENT_CARDS} WHERE package_id = $1 AND replaced_at IS NULL`, [packageId]);
  }

  // Each of these does nothing for a voided link, and is safe to repeat.

  /** Taking the mark off brings back the note from before it. */
  async markUsed({ id, version }: LinkSubject, used: boolean): Promise<void> {
    if (!(await this.openToNotes({ id, version }))) return;
    await this.database.manager.update(
      Card,
      { id, linkVersion: version, replacedAt: IsNull(), usedAt: used ? IsNull() : Not(IsNull()) },
      { usedAt: used ? this.clock.now() : null },
    );
  }

  /** Noting that nothing is left marks the card as used. */
  async noteLeft({ id, version }: LinkSubject, cents: number): Promise<void> {
    if (cents === 0) return this.markUsed({ id, version }, true);
    const described = await this.openToNotes({ id, version });
    if (!described) return;
    const most = described.code.valueCents - described.card.spentCents;
    if (cents > most) throw new Invalid({ left: `This card held only ${money(most)}` });
    await this.database.manager.update(
      Card,
      { id, linkVersion: version, replacedAt: IsNull() },
      { notedCents: cents, usedAt: null },
    );
  }

  /** Only a card that can be spent is given. Gives the state that it was in. */
  async give({ id, version }: LinkSubject): Promise<CardState | undefined> {
    const described = await this.describe({ id, version });
    if (described?.state !== 'unused') return described?.state;
    await this.database.manager.update(
      Card,
      { id, linkVersion: version, replacedAt: IsNull(), givenAt: IsNull() },
      { givenAt: this.clock.now() },
    );
    return described.state;
  }

  async withdrawGift({ id, version }: LinkSubject): Promise<void> {
    await this.database.manager.update(
      Card,
      { id, linkVersion: version, givenAt: Not(IsNull()) },
      { givenAt: null, giftVersion: () => 'gift_version + 1' },
    );
  }

  private async describe({ id, version }: LinkSubject): Promise<DescribedCard | undefined> {
    const card = await this.find(id);
    const [described] = await this.contents.describe(card?.linkVersion === version ? [card] : []);
    return described;
  }

  /** @throws Conflict for a card that a counter takes, as from a page that was opened before the partner had one. */
  private async openToNotes(link: LinkSubject): Promise<DescribedCard | undefined> {
    const described = await this.describe(link);
    if (described && isCounterCard(described.code, described.partner))
      throw new Conflict(
        'No note is needed',
        'We keep this card’s balance for you. Reload its page to see it.',
      );
    return described;
  }
}
