import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { LinkPurpose } from '../club/link-purposes.js';
import { linkSubjectOf, Links, type LinkSubject } from '../links/links.service.js';
import { Outbox } from '../mail/outbox.service.js';
import { Person } from './person.entity.js';

/** The part of a mail that says whose it is, for one whose links are about the person. */
export const addressedToPerson = (person: Person): { to: string; personId: string; about: LinkSubject } => ({
  to: person.email,
  personId: person.id,
  about: linkSubjectOf(person),
});

/** Links that are about a whole person, and not about one of their records. */
@Injectable()
export class PersonLinks {
  constructor(
    private readonly database: DataSource,
    private readonly links: Links,
    private readonly outbox: Outbox,
  ) {}

  /** Mails the one-hour link that opens all of a person's data, if the club knows the address. */
  async mailFreshLink(email: string): Promise<void> {
    await this.database.transaction(async (transaction) => {
      const person = await transaction.findOne(Person, {
        where: { email },
        lock: { mode: 'for_no_key_update' },
      });
      if (!person) return;
      await this.outbox.addOnce(transaction, {
        kind: 'person-link',
        ...addressedToPerson(person),
        props: {},
      });
    });
  }

  /** Null when the link is damaged or late, or the person has since moved or been erased. */
  async findByToken(purpose: LinkPurpose, token: unknown): Promise<Person | null> {
    const link = this.links.verify(purpose, token);
    return link ? this.database.manager.findOneBy(Person, { id: link.id, linkVersion: link.version }) : null;
  }
}
