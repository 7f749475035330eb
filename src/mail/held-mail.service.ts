import { Injectable } from '@nestjs/common';
import { Any, type EntityManager } from 'typeorm';
import { emailOfKind } from '../../views/emails/index.js';
import { counted } from '../club/counted.js';
import { Hold } from '../database/restores/hold.service.js';
import type { RestoreStep, StepReview } from '../database/restores/restore-step.js';
import type { Restore } from '../database/restores/restore.entity.js';
import { MailEvents } from './mail-events.service.js';
import type { OutboxMail } from './outbox-mail.entity.js';

/** The mail that waited in a backup. `SENDABLE` keeps it back, and this step asks what is to become of it. */
@Injectable()
export class HeldMail implements RestoreStep {
  readonly name = 'mail';
  readonly title = 'Mail that was waiting';
  readonly order = 70;

  constructor(
    private readonly events: MailEvents,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager, restore: Restore): Promise<StepReview | undefined> {
    const { length } = await mayBeCanceled(manager, restore);
    if (length === 0) return undefined;
    return {
      notes: [
        {
          text: `${counted(length, 'mail')} had not left when the data was saved. If the club ran on after that, they have probably left since.`,
          link: { label: 'See waiting mail', href: '/admin/mail?state=waiting' },
        },
      ],
      choices: { cancel: 'They have left: cancel them', send: 'Send them' },
    };
  }

  async onRelease(transaction: EntityManager, answer: string | undefined, restore: Restore): Promise<void> {
    if (answer === 'cancel')
      await this.events.cancel(transaction, { id: Any(await mayBeCanceled(transaction, restore)) });
  }
}

/** Cards are paid for, and the same ones twice to their own holder do no harm. So those are always sent. */
async function mayBeCanceled(manager: EntityManager, { id }: Restore): Promise<string[]> {
  const mails = await manager.query<Pick<OutboxMail, 'id' | 'kind'>[]>(
    `SELECT id, kind FROM outbox
     WHERE state = 'waiting' AND created_at < (SELECT noticed_at FROM restores WHERE id = $1)`,
    [id],
  );
  return mails.filter(({ kind }) => emailOfKind(kind).class !== 'package').map((mail) => mail.id);
}
