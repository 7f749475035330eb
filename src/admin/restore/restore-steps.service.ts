import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Operators } from '../../auth/operators/operators.service.js';
import { portlandTime } from '../../club/times.js';
import { Settings } from '../../config/settings.js';
import { Hold } from '../../database/restores/hold.service.js';
import type { StepReview } from '../../database/restores/restore-step.js';
import { restoreCauses } from '../../database/restores/restore.entity.js';
import { Outbox } from '../../mail/outbox.service.js';

const PEOPLE: StepReview = {
  notes: [
    {
      text: 'Whoever was erased since then is back, and whoever moved has their old address. Look for their requests in the club’s mail, and erase or correct each again.',
      link: { label: 'Find a person', href: '/admin/people' },
    },
    {
      text: 'Whoever unsubscribed since then would get letters again. Your mail provider lists complaints and bounces: import those addresses as unsubscribed. The link in the next letter works for the rest.',
      link: { label: 'Import a list', href: '/admin/imports' },
    },
    {
      text: 'Sign-ups and applications since then are gone. Each application’s notice is in the club’s mail.',
    },
  ],
  choices: { done: 'All that I know of are done again' },
};

/** The steps after a restore that only tell an operator where to look. Those that change records are their modules' own. */
@Injectable()
export class RestoreSteps {
  constructor(
    private readonly operators: Operators,
    outbox: Outbox,
    settings: Settings,
    hold: Hold,
  ) {
    hold.addStep({
      name: 'operators',
      title: 'Removed operators',
      order: 0,
      review: (manager) => this.reviewOperators(manager),
      // Only the club's own address hears of it, since the list of operators has gone back in time too.
      onHold: (transaction, { cause, dataFrom }) =>
        outbox.add(transaction, {
          kind: 'restore-noticed',
          to: settings.operatorEmail,
          personId: null,
          props: { what: restoreCauses[cause], dataFrom: portlandTime(dataFrom) },
        }),
    });
    hold.addStep({
      name: 'people',
      title: 'Erasures and unsubscribes',
      order: 50,
      review: () => Promise.resolve(PEOPLE),
    });
  }

  private async reviewOperators(manager: EntityManager): Promise<StepReview> {
    const emails = (await this.operators.list(manager)).map(({ email }) => email);
    return {
      notes: [
        {
          text: `These can sign in, with the passwords that they had then: ${emails.join(', ')}. Remove anyone who has left since.`,
          link: { label: 'See operators', href: '/admin/operators' },
        },
      ],
      choices: { done: 'Each of them belongs here' },
    };
  }
}
