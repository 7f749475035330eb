import { Injectable } from '@nestjs/common';
import { DataSource, IsNull, Not, type EntityManager } from 'typeorm';
import { Clock } from '../config/clock.js';
import { MailEvents, type ChangedMail } from '../mail/mail-events.service.js';
import { Cards } from './cards/cards.service.js';
import type { OwedMember } from './owed-members.service.js';
import { Package, type MailProblem } from './package.entity.js';
import { SkippedMember } from './skipped-member.entity.js';

export interface UndeliveredPackage {
  personId: string;
  name: string;
  email: string;
  month: string;
  /** Null for a member who was skipped, and so has no package. */
  packageId: string | null;
  reason: MailProblem | 'skipped';
}

const UNDELIVERED = `
  SELECT person_id, month, id AS package_id, mail_problem AS reason FROM packages WHERE mail_problem IS NOT NULL
  UNION ALL SELECT person_id, month, NULL, 'skipped' FROM skipped_members WHERE NOT dealt_with`;

/** The members whose cards did not reach them. Each is listed until they are sent again, or an operator deals with it. */
@Injectable()
export class Undelivered {
  constructor(
    private readonly database: DataSource,
    private readonly cards: Cards,
    private readonly clock: Clock,
    events: MailEvents,
  ) {
    for (const problem of ['failed', 'bounced', 'cancelled'] as const) {
      events.on([problem], ['package'], (transaction, mails) =>
        this.noteMail(transaction, packageIdsOf(mails), problem),
      );
      events.on([problem], ['card-replacement'], async (transaction, mails) =>
        this.noteMail(transaction, packageIdsOf(await this.stillNeeded(transaction, mails)), problem),
      );
    }
    events.on(['retried'], ['package', 'card-replacement'], (transaction, mails) =>
      this.noteMail(transaction, packageIdsOf(mails), null),
    );
  }

  async count(): Promise<number> {
    const [{ count }] = await this.database.query<[{ count: number }]>(
      `SELECT count(*)::int FROM (${UNDELIVERED}) AS undelivered`,
    );
    return count;
  }

  /** Those who have waited longest. */
  first(limit: number): Promise<UndeliveredPackage[]> {
    return this.database.query(
      `SELECT person_id AS "personId", name, email, month, package_id AS "packageId", reason
       FROM (${UNDELIVERED}) AS undelivered JOIN people ON id = person_id ORDER BY month, email LIMIT $1`,
      [limit],
    );
  }

  /** Someone who was dealt with is listed again only in another month. */
  async noteSkipped(transaction: EntityManager, month: string, members: OwedMember[]): Promise<void> {
    await transaction.query(
      `INSERT INTO skipped_members AS earlier (person_id, month, skipped_at) SELECT unnest($1::uuid[]), $2, $3
       ON CONFLICT (person_id) DO UPDATE
       SET month = $2, skipped_at = $3, dealt_with = earlier.dealt_with AND earlier.month = $2`,
      [members.map(({ id }) => id), month, this.clock.now()],
    );
  }

  /** Null for a mail that is being tried again. */
  async noteMail(
    transaction: EntityManager,
    packageIds: string[],
    problem: MailProblem | null,
  ): Promise<void> {
    await transaction.query(
      'UPDATE packages SET mail_problem = $2 WHERE id = ANY($1) AND person_id IS NOT NULL',
      [packageIds, problem],
    );
  }

  async dealWith(transaction: EntityManager, personId: string, month: string): Promise<boolean> {
    const results = [
      await transaction.update(
        Package,
        { personId, month, mailProblem: Not(IsNull()) },
        { mailProblem: null },
      ),
      await transaction.update(SkippedMember, { personId, month, dealtWith: false }, { dealtWith: true }),
    ];
    return results.some(({ affected }) => affected);
  }

  /** Leaves out the mails of replacements that were replaced in turn. The newer card has a mail of its own. */
  private async stillNeeded(transaction: EntityManager, mails: ChangedMail[]): Promise<ChangedMail[]> {
    const needed: ChangedMail[] = [];
    for (const mail of mails) {
      const card = await this.cards.find((mail.props as { cardId: string }).cardId, transaction);
      if (!card?.replacedAt) needed.push(mail);
    }
    return needed;
  }
}

const packageIdsOf = (mails: ChangedMail[]): string[] => mails.flatMap(({ aboutId }) => aboutId ?? []);
