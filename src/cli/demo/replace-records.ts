import { randomUUID } from 'node:crypto';
import { In, type EntityManager } from 'typeorm';
import { Account } from '../../auth/account.entity.js';
import { OutboxMail } from '../../mail/outbox-mail.entity.js';
import { policies } from '../../mail/policy.js';
import { Application } from '../../subscribers/applications/application.entity.js';
import { WaitlistEntry } from '../../subscribers/waitlist/waitlist-entry.entity.js';
import { demoApplications, demoEntries, demoMails, demoMembers } from './records.js';

/**
 * Writes the tables directly: the modules' own verbs would queue real mail, and could not date anything back.
 * Says what it added.
 */
export async function replaceDemoRecords(transaction: EntityManager): Promise<string> {
  const [applications, entries, members] = [demoApplications(), demoEntries(), demoMembers()];
  const ids = [...applications, ...entries, ...members].map(({ id }) => id);
  await transaction.delete(OutboxMail, { aboutId: In(ids) });
  await transaction.query('DELETE FROM subscribers WHERE id = ANY($1)', [ids]);

  const insert = async (entity: new () => object, rows: object[]): Promise<void> => {
    const query = transaction.createQueryBuilder().insert().into(entity).values(rows);
    await query.orIgnore().updateEntity(false).execute();
  };
  const nextPlace = (): string => `nextval('waitlist_place')`;
  await insert(Application, applications);
  await insert(
    WaitlistEntry,
    entries.map((entry) => ({ ...entry, place: entry.confirmedAt && nextPlace })),
  );
  await insert(Account, members);

  const unreached = entries.filter(({ status }) => status === 'unconfirmed').slice(-3);
  const mails = demoMails().map(({ kind, to, about, props, at }): Partial<OutboxMail> => {
    const failed = unreached.some(({ email }) => email === to);
    return {
      id: randomUUID(),
      kind,
      props,
      priority: policies.anonymous.priority,
      recipient: to,
      aboutId: about?.id,
      messageId: `<${randomUUID()}@example.com>`,
      state: failed ? 'failed' : 'sent',
      attempts: 1,
      lastAnswer: failed ? '550 5.1.1 No such mailbox (demo)' : '250 2.0.0 Accepted (demo)',
      createdAt: at,
      finishedAt: at,
    };
  });
  await insert(OutboxMail, mails);
  return `${applications.length} applications, ${entries.length} waitlist entries, ${members.length} members and ${mails.length} mails`;
}
