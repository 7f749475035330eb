import { Injectable } from '@nestjs/common';
import { IsNull, type EntityManager } from 'typeorm';
import { counted } from '../club/counted.js';
import { money } from '../club/money.js';
import { portlandTime } from '../club/times.js';
import { Hold } from '../database/restores/hold.service.js';
import type { RestoreStep, StepNote, StepReview } from '../database/restores/restore-step.js';
import type { Restore } from '../database/restores/restore.entity.js';
import { Partners } from '../partners/partners.service.js';
import { Takings } from '../shipments/redemptions/takings.service.js';
import { CounterPhone } from './phones/counter-phone.entity.js';
import { Phones } from './phones/phones.service.js';

/** What counters took after a backup was made is back on the cards, and could be spent twice. */
@Injectable()
export class RedemptionsStep implements RestoreStep {
  readonly name = 'redemptions';
  readonly title = 'What counters took';
  readonly order = 40;

  constructor(
    private readonly partners: Partners,
    private readonly takings: Takings,
    private readonly phones: Phones,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager, { dataFrom }: Restore): Promise<StepReview | undefined> {
    const balances = await this.takings.balances(manager);
    const notes: StepNote[] = [];
    for (const { id, name, hasCounter } of await this.partners.all(manager)) {
      const held = balances.find(({ partnerId }) => partnerId === id);
      const phones = (await this.phones.ofPartner(id, manager)).filter(({ removedAt }) => !removedAt);
      if (!held && phones.length === 0) continue;
      const known = hasCounter
        ? `${counted(phones.filter(({ addedAt }) => addedAt).length, 'phone')}, and ${held?.lastTakenAt ? `its last known redemption was on ${portlandTime(held.lastTakenAt)}` : 'no known redemption'}`
        : 'no counter here, so invite it again if it got one since';
      notes.push({
        text: `${name}: ${known}. Members hold ${counted(held?.cards ?? 0, 'card')} with ${money(held?.leftCents ?? 0)} left, as far as the club knows.`,
        link: { label: 'Open its counter', href: `/admin/partners/${id}/counter` },
      });
    }
    if (notes.length === 0) return undefined;
    return {
      notes: [
        {
          text: `Whatever counters took after ${portlandTime(dataFrom)} is missing, and could be spent again. Ask each partner what they took, and record it on their counter’s page. Remove there any phone that you had removed since. Newer phones and open invitations need a new invitation. Counters take no card until you end the hold.`,
        },
        ...notes,
      ],
      choices: { seen: 'All that I know of is recorded' },
    };
  }

  /** An invitation that the backup holds as open may have been used or withdrawn since. */
  async onRelease(transaction: EntityManager, answer: string | undefined): Promise<void> {
    if (!answer) return;
    for (const { id } of await transaction.findBy(CounterPhone, { addedAt: IsNull(), removedAt: IsNull() }))
      await this.phones.remove(transaction, id);
  }
}
