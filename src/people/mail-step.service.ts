import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { counted } from '../../views/components/desk/counted.js';
import { emails } from '../../views/emails/index.js';
import type { MailState } from '../mail/outbox-mail.entity.js';
import { PEOPLE_WITH_MAIL, PersonMail, storedMail } from '../mail/person-mail.service.js';
import { linkSubjectOf } from './person-links.service.js';
import { PersonSteps, type PersonEvent, type PersonStep } from './person-steps.service.js';
import type { Person } from './person.entity.js';

const happened: Record<MailState, string> = {
  sent: 'Mailed',
  waiting: 'Mail waiting',
  failed: 'Mail failed',
  withheld: 'Mail withheld',
  cancelled: 'Mail cancelled',
};

/** The outbox's step. It stands here because `mail` is a row below, and knows nothing of people. */
@Injectable()
export class MailStep implements PersonStep {
  readonly tables = ['outbox'];
  readonly keeps = [PEOPLE_WITH_MAIL];

  constructor(
    private readonly mail: PersonMail,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  async holdings(manager: EntityManager, { id }: Person): Promise<string[]> {
    const { length } = await this.mail.of(manager, id);
    return length > 0 ? [`The record of ${counted(length, 'email')}`] : [];
  }

  async timeline(manager: EntityManager, { id, email }: Person): Promise<PersonEvent[]> {
    return (await this.mail.of(manager, id)).map(({ kind, state, recipient, createdAt, finishedAt }) => ({
      at: finishedAt ?? createdAt,
      what: `${happened[state]}: ${emails[kind].label}`,
      detail: recipient === email ? undefined : `To ${recipient}`,
    }));
  }

  async export(manager: EntityManager, { id, email }: Person): Promise<object> {
    const mails = await this.mail.of(manager, id);
    // Whether a change of address was mailed would show whether that address has an account.
    const own = mails.filter(({ kind, recipient }) => kind !== 'email-change' || recipient === email);
    return { mails: own.map(storedMail) };
  }

  erase(transaction: EntityManager, { id }: Person): Promise<void> {
    return this.mail.erase(transaction, id);
  }

  async move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    await this.mail.move(transaction, from, to);
    await this.mail.relink(transaction, from.id, linkSubjectOf(to));
  }
}
