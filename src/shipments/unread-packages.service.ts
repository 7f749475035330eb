import { Injectable } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { counted } from '../club/counted.js';
import { KeyLoss, type KeyLossStep } from '../database/key-loss.service.js';
import { MailEvents } from '../mail/mail-events.service.js';
import { mailedAbout } from '../mail/outbox-mail.entity.js';
import { Memberships } from '../memberships/memberships.service.js';
import { READABLE_CODES } from '../partners/stock/lost-codes.service.js';
import { lockEveryone } from '../people/locks.js';
import { Undelivered } from './undelivered.service.js';

/** Packages whose mail never got through. One that is older than the mail log counts as read, unless it is listed. */
const UNREAD = `SELECT id, person_id AS "personId" FROM packages
  WHERE person_id IS NOT NULL AND id NOT IN (${mailedAbout('package', 'arrived')})
    AND (mail_problem IS NOT NULL OR id IN (${mailedAbout('package', 'waiting')}))
    AND id IN (SELECT package_id FROM cards WHERE id IN (${READABLE_CODES}))`;

/** When the data key is lost, whoever has not seen their codes never will. They get their month back. */
@Injectable()
export class UnreadPackages implements KeyLossStep {
  /** Ahead of the stock's step, after which no code is readable. */
  readonly isFirst = true;

  constructor(
    private readonly memberships: Memberships,
    private readonly undelivered: Undelivered,
    private readonly events: MailEvents,
    keyLoss: KeyLoss,
  ) {
    keyLoss.addStep(this);
  }

  async losses(manager: EntityManager): Promise<string[]> {
    const { length } = await manager.query<unknown[]>(UNREAD);
    return length > 0
      ? [`${counted(length, 'package')} whose mail has not arrived. Each holder gets the month back.`]
      : [];
  }

  async mend(transaction: EntityManager): Promise<void> {
    await lockEveryone(transaction);
    const unread = await transaction.query<{ id: string; personId: string }[]>(UNREAD);
    await this.events.cancel(transaction, { kind: In(['package', 'card-replacement']) });
    for (const { id, personId } of unread) {
      const reason = 'A package’s codes were lost with the data key';
      await this.memberships.addMonths(transaction, personId, {
        months: 1,
        reason,
        source: `lost-key:${id}`,
      });
    }
    await this.undelivered.noteMail(
      transaction,
      unread.map(({ id }) => id),
      null,
    );
  }
}

export async function hasLostCode(manager: EntityManager, packageId: string): Promise<boolean> {
  const lost = await manager.query<unknown[]>(
    `SELECT FROM cards WHERE package_id = $1 AND replaced_at IS NULL
       AND NOT EXISTS (SELECT FROM (${READABLE_CODES}) AS readable WHERE readable.id = cards.id)`,
    [packageId],
  );
  return lost.length > 0;
}
