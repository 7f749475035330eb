import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, MoreThan, Not, type EntityManager } from 'typeorm';
import { Activity } from '../../activity/activity.service.js';
import type { ActivityKey, WithFacts } from '../../activity/wording.js';
import { linkPurposes } from '../../club/link-purposes.js';
import { retentionDays } from '../../club/retention.js';
import { daysAgo, Pruning } from '../../database/pruning.service.js';
import { HOLD_IS_ON } from '../../database/restores/restore.entity.js';
import { Outbox } from '../../mail/outbox.service.js';
import { PARTNER_STATES } from '../../partners/partners.service.js';
import { CounterPhone } from './counter-phone.entity.js';

/** The counter that a request came from. */
export interface Phone {
  id: string;
  partnerId: string;
  partnerName: string;
  isPartnerClosed: boolean;
  /** The database was restored, and an operator has yet to end the hold. */
  isOnHold: boolean;
}

/** The token has 256 random bits, so a fast hash is enough. */
export const tokenDigest = (token: string): string => createHash('sha256').update(token).digest('base64url');

const INVITATION_DAYS = linkPurposes['counter-invitation'].hours / 24;

/** An invitation that was made before this has run out. */
export const oldestOpenInvitation = (): Date => daysAgo(INVITATION_DAYS);

/** The browsers that are partners' counters. `PhoneInvitations` adds them. */
@Injectable()
export class Phones {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly activity: Activity,
    pruning: Pruning,
  ) {
    pruning.add('counters and invitations that ran out', () =>
      database.query(
        `UPDATE counter_phones SET removed_at = now(), person_id = NULL
         WHERE removed_at IS NULL AND coalesce(last_used_at < $1, invited_at < $2)`,
        [daysAgo(retentionDays.counter), oldestOpenInvitation()],
      ),
    );
  }

  /** The phone that holds this token, unless it was removed. Notes that it was used. */
  async recognize(token: string): Promise<Phone | undefined> {
    const [phone] = await this.database.query<(Phone & { wasIdle: boolean })[]>(
      `SELECT phone.id, partner_id AS "partnerId", name AS "partnerName", state = 'closed' AS "isPartnerClosed",
         ${HOLD_IS_ON} AS "isOnHold", last_used_at < now() - interval '1 minute' AS "wasIdle"
       FROM counter_phones AS phone JOIN (${PARTNER_STATES}) AS partner ON partner.id = partner_id
       WHERE token_digest = $1 AND removed_at IS NULL`,
      [tokenDigest(token)],
    );
    if (phone?.wasIdle)
      await this.database.manager.update(CounterPhone, phone.id, { lastUsedAt: () => 'now()' });
    return phone;
  }

  find(id: string): Promise<CounterPhone | null> {
    return this.database.manager.findOneBy(CounterPhone, { id });
  }

  /** Its phones, the removed ones too, and its open invitations. Oldest first. */
  ofPartner(partnerId: string, manager: EntityManager = this.database.manager): Promise<CounterPhone[]> {
    return manager.find(CounterPhone, {
      where: [
        { partnerId, addedAt: Not(IsNull()) },
        { partnerId, removedAt: IsNull(), invitedAt: MoreThan(oldestOpenInvitation()) },
      ],
      order: { addedAt: 'ASC', invitedAt: 'ASC' },
    });
  }

  /** Ends a counter, or an invitation to be one. Gives false when that was done before. */
  async remove(transaction: EntityManager, id: string): Promise<boolean> {
    const { affected } = await transaction.update(
      CounterPhone,
      { id, removedAt: IsNull() },
      { removedAt: () => 'now()', personId: null },
    );
    await this.outbox.cancelAbout(transaction, id, ['counter-invitation']);
    return affected === 1;
  }

  /** Writes a line under Activity for what a phone did. */
  record<Key extends ActivityKey>(
    transaction: EntityManager,
    { partnerId, partnerName }: Pick<Phone, 'partnerId' | 'partnerName'>,
    line: { key: Key } & WithFacts<Key>,
  ): Promise<void> {
    const about = { subjectId: partnerId, subject: partnerName };
    return this.activity.record<Key>(transaction, { kind: 'counter' }, { ...line, ...about });
  }
}
