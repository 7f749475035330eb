import { Injectable } from '@nestjs/common';
import { DataSource, Not, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import type { Notes } from '../../../views/components/desk/notes-form.js';
import type { Decision, DecisionMail } from '../../../views/emails/applications/decision.email.js';
import { Activity } from '../../activity/activity.service.js';
import { consentWording } from '../../club/consent.js';
import { portlandTime } from '../../club/times.js';
import { search } from '../../database/search.js';
import { Outbox } from '../../mail/outbox.service.js';
import { lockWithPerson } from '../../people/locks.js';
import { refuseOverUnseenNotes } from '../../people/notes.js';
import { People } from '../../people/people.service.js';
import { fingerprint, refuseIfChanged } from '../../web/forms/seen.js';
import { Consents } from '../consents/consents.service.js';
import { SubscriberErasures } from '../subscriber-erasures.service.js';
import { SUBSCRIBER_TEXT } from '../subscriber.entity.js';
import { Application, type ApplicationStatus } from './application.entity.js';

export const decisionFingerprint = ({ decidedAt }: Application): string => fingerprint(decidedAt);

/** What operators do with applications. A verb gives the application, or null when it changed nothing. */
@Injectable()
export class Applications {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    private readonly consents: Consents,
    private readonly erasures: SubscriberErasures,
    private readonly people: People,
    private readonly activity: Activity,
  ) {}

  find(id: string): Promise<Application | null> {
    return this.database.manager.findOneBy(Application, { id });
  }

  lock(transaction: EntityManager, id: string): Promise<Application | null> {
    return lockWithPerson(transaction, Application, { id });
  }

  /** Oldest first. */
  of(personId: string, manager: EntityManager = this.database.manager): Promise<Application[]> {
    return manager.find(Application, { where: { personId }, order: { createdAt: 'ASC' } });
  }

  /** Newest first, under the alias `row`. With no status given, likely spam is left out. */
  matching({ q, status }: { q: string; status: ApplicationStatus | '' }): SelectQueryBuilder<Application> {
    const query = this.database
      .createQueryBuilder(Application, 'row')
      .where({ status: status || Not('held') });
    return search(query, SUBSCRIBER_TEXT, q).orderBy('row.createdAt', 'DESC');
  }

  /** A decision can be reversed, but making the same one twice sends nothing. */
  async decide(
    transaction: EntityManager,
    id: string,
    decision: Decision,
    { subject, message, seen = '' }: DecisionMail & { seen?: string },
  ): Promise<Application | null> {
    const application = await this.lock(transaction, id);
    if (!application) return null;
    refuseIfChanged(seen, decisionFingerprint(application), {
      text: `${await this.whoDecided(application, transaction)} Your mail was not sent.`,
    });
    if (application.status === decision || application.status === 'held') return null;
    await transaction.update(Application, id, { status: decision, decidedAt: new Date() });
    await this.outbox.cancelAbout(transaction, id, ['application-approved', 'application-declined']);
    await this.outbox.add(transaction, {
      kind: `application-${decision}`,
      to: application.email,
      personId: application.personId,
      about: { id },
      props: { subject, message },
    });
    return application;
  }

  /** As a sentence, or empty while the application is undecided. */
  async whoDecided({ id, status, decidedAt }: Application, manager = this.database.manager): Promise<string> {
    if (!decidedAt) return '';
    const line = await this.activity.latest(manager, id, ['application.approved', 'application.declined']);
    const operator = line?.actorId ? await this.people.find(line.actorId, manager) : null;
    return `${operator?.email ?? 'An operator'} ${status} this application on ${portlandTime(decidedAt)}.`;
  }

  async saveNotes(transaction: EntityManager, id: string, written: Notes): Promise<Application | null> {
    const application = await this.lock(transaction, id);
    if (!application) return null;
    refuseOverUnseenNotes(written, application.notes);
    await transaction.update(Application, id, { notes: written.notes });
    return application;
  }

  async withdrawConsent(transaction: EntityManager, id: string, source: string): Promise<Application | null> {
    const application = await lockWithPerson(transaction, Application, { id, marketingConsent: true });
    if (!application) return null;
    await transaction.update(Application, id, { marketingConsent: false });
    await this.consents.record(transaction, id, {
      topic: 'partner-updates',
      given: false,
      wording: consentWording.application,
      source,
    });
    await this.outbox.cancelAbout(transaction, id, ['letter-partner-updates']);
    return application;
  }

  /** Withdraws the consent of every application by this one's person, since any of them would bring letters. */
  async unsubscribe(transaction: EntityManager, id: string, source: string): Promise<void> {
    const application = await lockWithPerson(transaction, Application, { id });
    for (const one of application ? await this.of(application.personId, transaction) : [])
      await this.withdrawConsent(transaction, one.id, source);
  }

  /** Erases one application and its mail. */
  async erase(transaction: EntityManager, id: string): Promise<Application | null> {
    const application = await lockWithPerson(transaction, Application, { id });
    if (application) await this.erasures.erase(transaction, application);
    await this.activity.forgetSubject(transaction, id);
    return application;
  }
}
