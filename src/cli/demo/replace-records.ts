import { randomUUID } from 'node:crypto';
import type { INestApplicationContext } from '@nestjs/common';
import { In, Not, type EntityManager } from 'typeorm';
import { Account } from '../../auth/account.entity.js';
import { consentWording } from '../../club/consent.js';
import { OutboxMail } from '../../mail/outbox-mail.entity.js';
import { policies } from '../../mail/policy.js';
import { People } from '../../people/people.service.js';
import { Person } from '../../people/person.entity.js';
import { Application } from '../../subscribers/applications/application.entity.js';
import { Consent } from '../../subscribers/consents/consent.entity.js';
import { SubscriberNames } from '../../subscribers/subscriber-names.service.js';
import { Subscriber } from '../../subscribers/subscriber.entity.js';
import { WaitlistEntry } from '../../subscribers/waitlist/waitlist-entry.entity.js';
import { demoAccounts, demoApplications, demoEntries, demoMails, demoMemberEntries } from './records.js';

/**
 * Writes the tables directly: the modules' own verbs would queue real mail, and could not date anything back.
 * Says what it added.
 */
export async function replaceDemoRecords(
  app: INestApplicationContext,
  transaction: EntityManager,
): Promise<string> {
  const personIds = new Map<string, string>();
  const line = [...demoMemberEntries(), ...demoEntries()];
  for (const { email, createdAt } of [...demoApplications(), ...line]) {
    const { id } = await app.get(People).findOrAdd(transaction, email);
    await transaction.update(Person, id, { createdAt });
    personIds.set(email, id);
  }
  const withPerson = <Row extends { email: string }>(row: Row): Row & { personId?: string } => ({
    ...row,
    personId: personIds.get(row.email),
  });
  const applications = demoApplications().map(withPerson);
  const entries = line.map(withPerson);
  const accounts = demoAccounts().map(withPerson);
  const ids = [...applications, ...entries, ...accounts].map(({ id }) => id);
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
  await insert(Account, accounts);
  await app.get(SubscriberNames).refresh(transaction, [...personIds.values()]);

  const consenting = await transaction.findBy(Subscriber, {
    id: In(ids),
    marketingConsent: true,
    status: Not('unconfirmed'),
  });
  await insert(
    Consent,
    consenting.map(({ id, kind, createdAt }) => ({
      subscriberId: id,
      topic: kind === 'waitlist' ? 'news' : 'partner-updates',
      given: true,
      wording: consentWording[kind],
      source: 'The demo',
      at: createdAt,
    })),
  );

  const unreached = entries.filter(({ status }) => status === 'unconfirmed').slice(-3);
  const mails = demoMails().map(({ kind, to, about, props, at }): Partial<OutboxMail> => {
    const failed = unreached.some(({ email }) => email === to);
    return {
      id: randomUUID(),
      kind,
      props,
      priority: policies.anonymous.priority,
      recipient: to,
      personId: personIds.get(to),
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
  return `${applications.length} applications, ${entries.length} waitlist entries, ${accounts.length} accounts and ${mails.length} mails`;
}
