import { Injectable } from '@nestjs/common';
import { Any, type EntityManager } from 'typeorm';
import { emailOfKind } from '../../views/emails/index.js';
import { counted } from '../club/counted.js';
import { portlandTime } from '../club/times.js';
import { Hold } from '../database/restores/hold.service.js';
import type { RestoreStep, StepReview } from '../database/restores/restore-step.js';
import type { Restore } from '../database/restores/restore.entity.js';
import { MailEvents } from './mail-events.service.js';
import type { OutboxMail } from './outbox-mail.entity.js';

const MOST_NAMED = 10;

type Held = Pick<OutboxMail, 'id' | 'kind' | 'recipient' | 'createdAt'>;

/**
 * The mail that waited in a backup, and what the club has written again about the time that was lost. `SENDABLE`
 * keeps it back, and this step asks what is to become of it.
 */
@Injectable()
export class HeldMail implements RestoreStep {
  readonly name = 'mail';
  readonly title = 'Mail that may have left';
  readonly order = 70;

  constructor(
    private readonly events: MailEvents,
    hold: Hold,
  ) {
    hold.addStep(this);
  }

  async review(manager: EntityManager, restore: Restore): Promise<StepReview | undefined> {
    const mails = await inDoubt(manager, restore);
    if (mails.length === 0) return undefined;
    return {
      notes: [
        {
          text: `${counted(mails.length, 'mail')} waited in the backup or fell due after it. Whatever fell due while the club still ran has left already. If only some did, cancel those one by one and send the rest. The newest come first.`,
          link: { label: 'See waiting mail', href: '/admin/mail?state=waiting' },
        },
        ...mails.slice(0, MOST_NAMED).map(({ kind, recipient, createdAt }) => ({
          text: `${portlandTime(createdAt)}, to ${recipient}: ${emailOfKind(kind).label}.`,
        })),
      ],
      // The count is part of the answer, so that no mail is dropped that came after the operator looked.
      choices: { [`left-${mails.length}`]: 'They have left: don’t send them again', send: 'Send them' },
    };
  }

  /** As sent, not canceled: an invitation or a notice of a new price that has left still stands. */
  async onRelease(transaction: EntityManager, answer: string | undefined, restore: Restore): Promise<void> {
    if (!answer?.startsWith('left')) return;
    const ids = (await inDoubt(transaction, restore)).map(({ id }) => id);
    await this.events.change(
      transaction,
      'sent',
      { id: Any(ids), state: 'waiting' },
      {
        state: 'sent',
        hold: null,
        finishedAt: new Date(),
        lastAnswer: 'An operator said that it had left before the restore',
      },
    );
  }
}

/** Cards are paid for, and the same ones twice to their own holder do no harm. So those are always sent. */
async function inDoubt(manager: EntityManager, { id }: Restore): Promise<Held[]> {
  const mails = await manager.query<Held[]>(
    `SELECT id, kind, recipient, created_at AS "createdAt" FROM outbox
     WHERE state = 'waiting' AND created_at < (SELECT noticed_at FROM restores WHERE id = $1) ORDER BY created_at DESC`,
    [id],
  );
  return mails.filter(({ kind }) => emailOfKind(kind).class !== 'package');
}
