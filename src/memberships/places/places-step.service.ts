import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Hold } from '../../database/restores/hold.service.js';
import type { RestoreStep, StepReview } from '../../database/restores/restore-step.js';
import type { Restore } from '../../database/restores/restore.entity.js';
import { lockPeople } from '../../people/locks.js';
import { People } from '../../people/people.service.js';
import { Places } from './places.service.js';
import { Reservations } from './reservations.service.js';

const inWords = new Intl.ListFormat('en-US');

const MAILS = {
  lapsed: 'Told that their invitation has lapsed',
  reminded: 'Reminded of their invitation',
  invited: 'Invited to a free place',
};

/** People's ids, by what the club would do for them. */
type Turnover = Record<keyof typeof MAILS, string[]>;

/** A club that ran on after its backup has probably passed on the very places that now look due. */
@Injectable()
export class PlacesStep implements RestoreStep {
  readonly name = 'places';
  readonly title = 'Places';
  readonly order = 58;

  constructor(
    private readonly places: Places,
    private readonly reservations: Reservations,
    private readonly people: People,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager, restore: Restore): Promise<StepReview | undefined> {
    const turnover = await this.turnover(manager, restore);
    const everyone = await this.people.findAll(Object.values(turnover).flat(), manager);
    if (everyone.length === 0) return undefined;
    const addresses = new Map(everyone.map(({ id, email }) => [id, email]));
    const lists = (Object.keys(MAILS) as (keyof Turnover)[])
      .filter((what) => turnover[what].length > 0)
      .map(
        (what) =>
          `${MAILS[what]}: ${inWords.format(turnover[what].flatMap((id) => addresses.get(id) ?? []))}.`,
      );
    const text =
      'These people are due a mail as the hold ends, as is the next in line for any place that the steps above set free. If the club ran on after the backup, they have probably had it: your mail provider’s log says. Either way an invitation keeps its place for a new week, with a reminder.';
    return {
      notes: [
        { text, link: { label: 'See places', href: '/admin/enrollment' } },
        ...lists.map((list) => ({ text: list })),
      ],
      // The count is part of the answer, since each member who is entered again changes the list.
      choices: { [`had-${everyone.length}`]: 'They have had it: don’t mail them again', send: 'Mail them' },
    };
  }

  /** With any other answer, the schedule does the same and mails them. */
  async onRelease(transaction: EntityManager, answer: string | undefined, restore: Restore): Promise<void> {
    if (!answer?.startsWith('had')) return;
    await this.places.lock(transaction);
    const { lapsed, reminded, invited } = await this.turnover(transaction, restore);
    await lockPeople(transaction, [...lapsed, ...reminded, ...invited]);
    for (const personId of lapsed) await this.reservations.end(transaction, personId);
    await this.reservations.markReminded(transaction, reminded);
    for (const personId of invited) await this.places.inviteUnmailed(transaction, personId);
  }

  private async turnover(manager: EntityManager, { lostUntil }: Restore): Promise<Turnover> {
    const { lapsed, reminded } = await this.reservations.dueAt(manager, lostUntil);
    const free = await this.places.free(manager, { leaving: lapsed.length });
    return { lapsed, reminded, invited: await this.places.nextInLine(manager, free) };
  }
}
