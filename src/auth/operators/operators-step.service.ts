import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { portlandTime } from '../../club/times.js';
import { Settings } from '../../config/settings.js';
import { Hold } from '../../database/restores/hold.service.js';
import type { RestoreStep, StepReview } from '../../database/restores/restore-step.js';
import { restoreCauses, type Restore } from '../../database/restores/restore.entity.js';
import { Outbox } from '../../mail/outbox.service.js';
import { Operators } from './operators.service.js';

/** A restore brings back operators who were removed since. */
@Injectable()
export class OperatorsStep implements RestoreStep {
  readonly name = 'operators';
  readonly title = 'Removed operators';
  readonly order = 0;

  constructor(
    private readonly operators: Operators,
    private readonly outbox: Outbox,
    private readonly settings: Settings,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager): Promise<StepReview> {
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

  /** Only the club's own address hears of the hold, since the list of operators has gone back in time too. */
  onHold(transaction: EntityManager, { cause, dataFrom }: Restore): Promise<unknown> {
    const props = { what: restoreCauses[cause], dataFrom: portlandTime(dataFrom) };
    const to = this.settings.operatorEmail;
    return this.outbox.add(transaction, { kind: 'restore-noticed', to, personId: null, props });
  }
}
