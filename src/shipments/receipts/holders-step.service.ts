import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { counted } from '../../club/counted.js';
import { monthName } from '../../club/shipment-dates.js';
import { Hold } from '../../database/restores/hold.service.js';
import type { RestoreStep, StepNote, StepReview } from '../../database/restores/restore-step.js';
import { Outbox } from '../../mail/outbox.service.js';
import { coverage } from '../../memberships/ledger/late-charges.js';
import { hasHolder, LostPackages } from './lost-packages.service.js';
import type { ReceiptPackage } from './receipt-file.js';

const MOST_NAMED = 30;

/** Those who got the packages on the receipts: whether each has paid, and whether their mail arrived. */
@Injectable()
export class HoldersStep implements RestoreStep {
  readonly name = 'holders';
  readonly title = 'Members who got those cards';
  readonly order = 30;

  constructor(
    private readonly lostPackages: LostPackages,
    private readonly outbox: Outbox,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager): Promise<StepReview | undefined> {
    const packages = await this.lostPackages.all(manager);
    if (packages.length === 0) return undefined;
    const unpaid = await this.unpaid(manager, packages);
    const text =
      'A receipt leaves just ahead of its cards. If the club went down at that moment, their mail may not have followed.';
    // The count is part of the answer, so that nobody agrees to a free package that they were not shown.
    const free = unpaid.count > 0 ? `, and let ${counted(unpaid.count, 'package')} go free` : '';
    return {
      notes: [...unpaid.notes, { text }],
      choices: {
        [`arrived-${unpaid.count}`]: `The mail arrived${free}`,
        [`resend-${unpaid.count}`]: `Mail the same cards again${free}`,
      },
    };
  }

  async onRelease(transaction: EntityManager, answer: string | undefined): Promise<void> {
    if (answer?.startsWith('resend')) await this.resend(transaction);
    await this.lostPackages.forget(transaction);
  }

  private async resend(transaction: EntityManager): Promise<void> {
    const packages = await transaction.query<
      { id: string; personId: string; month: string; email: string }[]
    >(
      `SELECT DISTINCT packages.id, "personId", month, email
       FROM jsonb_to_recordset($1) AS given ("personId" uuid, month text) JOIN packages USING (month)
       JOIN people ON people.id = "personId" WHERE person_id = "personId"`,
      [JSON.stringify(await this.lostPackages.all(transaction))],
    );
    await this.outbox.add(
      transaction,
      packages.map(({ id, personId, month, email }) => ({
        kind: 'package',
        to: email,
        personId,
        about: { id },
        props: { month: monthName(month), resent: true },
      })),
    );
  }

  private async unpaid(
    manager: EntityManager,
    all: ReceiptPackage[],
  ): Promise<{ count: number; notes: StepNote[] }> {
    const { uncovered } = await coverage(manager, all.filter(hasHolder));
    const named = await manager.query<{ id: string; email: string }[]>(
      'SELECT id, email FROM people WHERE id = ANY($1) ORDER BY email LIMIT $2',
      [uncovered.map(({ personId }) => personId), MOST_NAMED],
    );
    const notes = named.map(({ id, email }): StepNote => ({
      text: `${email} had a package, and has no paid month for it. If they had paid, enter that again.`,
      link: { label: 'Open their page', href: `/admin/people/${id}` },
      isLoss: true,
    }));
    const strangers = new Set(all.filter((one) => !one.personId && one.holder).map(({ id }) => id)).size;
    if (strangers > 0) {
      notes.push({
        text: `${counted(strangers, 'package')} went to someone whom the club no longer knows. Add them again under the same address, with their months, and it is theirs again.`,
        link: { label: 'Add a person', href: '/admin/waitlist/new' },
        isLoss: true,
      });
    }
    const count = uncovered.length + strangers;
    return {
      count,
      notes: count > 0 ? notes : [{ text: 'Each package has used one paid month, as it did before.' }],
    };
  }
}
