import { Injectable } from '@nestjs/common';
import { LessThan, type EntityManager } from 'typeorm';
import { Hold } from '../database/restores/hold.service.js';
import type { RestoreStep, StepReview } from '../database/restores/restore-step.js';
import type { Restore } from '../database/restores/restore.entity.js';
import { People } from '../people/people.service.js';
import { Membership } from './membership.entity.js';
import { Pauses } from './pauses.service.js';
import { Standings } from './standings.service.js';

/** A club that ran on after its backup has already welcomed back those whose pause ran out meanwhile. */
@Injectable()
export class PausesStep implements RestoreStep {
  readonly name = 'pauses';
  readonly title = 'Pauses that ran out';
  readonly order = 57;

  constructor(
    private readonly pauses: Pauses,
    private readonly standings: Standings,
    private readonly people: People,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager, { lostUntil }: Restore): Promise<StepReview | undefined> {
    const ranOut = await manager.findBy(Membership, { pauseEndsAt: LessThan(lostUntil) });
    const paused: string[] = [];
    for (const { personId } of ranOut) {
      if (personId && (await this.standings.of(personId, manager)).standing === 'paused')
        paused.push(personId);
    }
    if (paused.length === 0) return undefined;
    const text =
      'These members are welcomed back as the hold ends. If the club ran on after the backup, they have probably had that mail: your mail provider’s log says. If one had chosen a later day, enter it again first.';
    return {
      notes: [
        { text },
        ...(await this.people.findAll(paused, manager)).map(({ id, email }) => ({
          text: `${email} is due back.`,
          link: { label: 'Open their page', href: `/admin/people/${id}` },
        })),
      ],
      choices: { had: 'They have had it: don’t mail them again', send: 'Mail them' },
    };
  }

  /** With any other answer, the schedule ends the same pauses and mails them. */
  async onRelease(transaction: EntityManager, answer: string | undefined, restore: Restore): Promise<void> {
    if (answer === 'had') await this.pauses.endUnmailed(transaction, restore.lostUntil);
  }
}
