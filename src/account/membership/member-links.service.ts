import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { DataSource } from 'typeorm';
import { deadLink } from '../../club/errors.js';
import type { LinkPurpose } from '../../club/link-purposes.js';
import { linkSubjectOf, Links } from '../../links/links.service.js';
import { MembershipSummaries } from '../../memberships/summaries.service.js';
import { Standings } from '../../memberships/standings.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { lockPerson } from '../../people/locks.js';
import { People } from '../../people/people.service.js';
import { addressedToPerson, PersonLinks } from '../../people/person-links.service.js';
import type { Person } from '../../people/person.entity.js';
import { Waitlist } from '../../subscribers/waitlist/waitlist.service.js';
import { requireAccess } from '../../web/access.guard.js';
import { stampOf } from '../../web/forms/page-stamp.js';
import type { Viewer } from '../../web/viewer.js';

/** The ways to a person's membership pages: a mailed link, or being signed in. */
@Injectable()
export class MemberLinks {
  constructor(
    private readonly database: DataSource,
    private readonly people: People,
    private readonly personLinks: PersonLinks,
    private readonly waitlist: Waitlist,
    private readonly standings: Standings,
    private readonly summaries: MembershipSummaries,
    private readonly links: Links,
    private readonly outbox: Outbox,
  ) {}

  /** The person whom a token names, or without one the viewer. A dead token never falls back on the viewer. */
  async whose(purpose: LinkPurpose, token: unknown, viewer?: Viewer): Promise<Person> {
    const person = await (token ? this.namedBy(purpose, token) : viewer && this.people.find(viewer.personId));
    return person ?? deadLink('membership');
  }

  /** As `whose`, for a form. One with no token acts only for the account that its page was opened under. */
  async whoPosted(purpose: LinkPurpose, token: unknown, request: Request): Promise<Person> {
    if (!token && stampOf(request)) requireAccess(request, 'members');
    return this.whose(purpose, token, request.viewer);
  }

  pathTo(purpose: LinkPurpose, person: Person): string {
    return this.links.path(purpose, linkSubjectOf(person));
  }

  /** Mails fresh links to someone who is invited, or is or was a member. Anyone else gets nothing. */
  async mailTo(email: string): Promise<void> {
    await this.database.transaction(async (transaction) => {
      const known = await this.people.withEmail(email, transaction);
      const person = known && (await lockPerson(transaction, known.id));
      if (!person) return;
      const { standing } = await this.standings.of(person.id, transaction);
      if (standing === null || standing === 'waiting') return;
      const { hasBilling = false } = (await this.summaries.of(person.id, transaction)) ?? {};
      await this.outbox.addOnce(transaction, {
        kind: 'membership-link',
        ...addressedToPerson(person),
        props: { hasBilling },
      });
    });
  }

  private async namedBy(purpose: LinkPurpose, token: unknown): Promise<Person | null> {
    const person = await this.personLinks.findByToken(purpose, token);
    if (person) return person;
    // A letter's links are signed for the waitlist entry.
    const link = this.links.verify(purpose, token);
    const entry = link && (await this.waitlist.findByLink(link));
    return entry ? this.people.find(entry.personId) : null;
  }
}
