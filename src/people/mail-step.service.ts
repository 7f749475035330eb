import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { emails } from '../../views/emails/index.js';
import { counted } from '../club/counted.js';
import { DoNotMail } from '../mail/do-not-mail/do-not-mail.service.js';
import type { Feedback, MailState } from '../mail/outbox-mail.entity.js';
import { PEOPLE_WITH_MAIL, PersonMail, storedMail } from '../mail/person-mail.service.js';
import { ErasedAddresses } from './erased-addresses.service.js';
import { MergedPerson } from './merged-person.entity.js';
import { linkSubjectOf } from '../links/links.service.js';
import { PersonSteps, type PersonEvent, type PersonStep } from './person-steps.service.js';
import type { Person } from './person.entity.js';

const happened: Record<MailState, string> = {
  sent: 'Mailed',
  waiting: 'Mail waiting',
  failed: 'Mail failed',
  withheld: 'Mail withheld',
  cancelled: 'Mail canceled',
};

const cameBack: Record<Feedback, string> = {
  bounced: 'Mail bounced',
  complained: 'Mail reported as spam',
  unsubscribed: happened.sent,
};

/**
 * The step of the outbox and the do-not-mail list. It is here because `mail` may not import `people`.
 * A listing belongs to the address, so it outlasts an erasure as a hash. Only an unsubscribe follows a move.
 */
@Injectable()
export class MailStep implements PersonStep {
  readonly tables = ['outbox', 'do_not_mail', 'merged_people', 'former_addresses'];
  readonly neededPeople = [PEOPLE_WITH_MAIL];

  constructor(
    private readonly mail: PersonMail,
    private readonly doNotMail: DoNotMail,
    private readonly erased: ErasedAddresses,
    steps: PersonSteps,
  ) {
    steps.register(this);
  }

  async holdings(manager: EntityManager, { id }: Person): Promise<string[]> {
    const { length } = await this.mail.of(manager, id);
    return length > 0 ? [`The record of ${counted(length, 'email')}`] : [];
  }

  async timeline(manager: EntityManager, { id, email }: Person): Promise<PersonEvent[]> {
    return (await this.mail.of(manager, id)).map(
      ({ kind, state, feedback, recipient, createdAt, finishedAt }) => ({
        at: finishedAt ?? createdAt,
        what: `${feedback ? cameBack[feedback] : happened[state]}: ${emails[kind].label}`,
        detail: recipient === email ? undefined : `To ${recipient}`,
      }),
    );
  }

  async export(manager: EntityManager, { id, email }: Person): Promise<object> {
    const mails = await this.mail.of(manager, id);
    // Whether a change of address was mailed would show whether that address has an account.
    const own = mails.filter(({ kind, recipient }) => kind !== 'email-change' || recipient === email);
    const listings = await this.doNotMail.listingsOf(manager, email);
    return {
      mails: own.map(storedMail),
      doNotMail: listings.map(({ reason, listedAt }) => ({ reason, listedAt })),
    };
  }

  erase(transaction: EntityManager, { id }: Person): Promise<void> {
    return this.mail.erase(transaction, id);
  }

  async move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    await this.mail.move(transaction, from, to);
    await this.doNotMail.relink(transaction, [to.email]);
    await this.doNotMail.carryUnsubscribe(transaction, from.email, to.email);
    await this.mail.relink(transaction, from.id, linkSubjectOf(to));
    await this.erased.move(transaction, from, to);
    if (from.id === to.id) return;
    await transaction.update(MergedPerson, { personId: from.id }, { personId: to.id });
    await transaction.insert(MergedPerson, { id: from.id, personId: to.id });
  }
}
