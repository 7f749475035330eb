import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { PageProps } from '../../../views/pages/index.js';
import { Accounts } from '../../auth/accounts/accounts.service.js';
import { portlandTime } from '../../club/times.js';
import { Settings } from '../../config/settings.js';
import { Hold } from '../../database/restores/hold.service.js';
import { History } from '../../memberships/history/history.service.js';
import { Invitations } from '../../memberships/invitations.service.js';
import { Places } from '../../memberships/places/places.service.js';
import { Reservations } from '../../memberships/places/reservations.service.js';
import { Skips } from '../../memberships/skips.service.js';
import { Standings } from '../../memberships/standings.service.js';
import { MembershipSummaries } from '../../memberships/summaries.service.js';
import { DoNotMail } from '../../mail/do-not-mail/do-not-mail.service.js';
import { Erasures } from '../../people/erasures.service.js';
import { notesView } from '../../people/notes.js';
import { PersonRecords } from '../../people/person-records.service.js';
import type { Person } from '../../people/person.entity.js';
import { Applications } from '../../subscribers/applications/applications.service.js';
import { LineNumbers } from '../../subscribers/waitlist/line-numbers.service.js';
import { Waitlist } from '../../subscribers/waitlist/waitlist.service.js';
import { fingerprint } from '../../web/forms/seen.js';
import { accountRow } from '../accounts/account-row.js';
import { applicationRow } from '../applications/application-list.js';
import { listingView } from '../mail/mail-list.js';
import { PersonPackages } from '../shipments/person-packages.service.js';
import { entryRow } from '../waitlist/waitlist-list.js';
import { personRow } from './person-list.js';

/** Gathers the panels of a person's page from the modules that own them. */
@Injectable()
export class PersonPages {
  constructor(
    private readonly records: PersonRecords,
    private readonly erasures: Erasures,
    private readonly applications: Applications,
    private readonly waitlist: Waitlist,
    private readonly numbers: LineNumbers,
    private readonly accounts: Accounts,
    private readonly standings: Standings,
    private readonly summaries: MembershipSummaries,
    private readonly skips: Skips,
    private readonly history: History,
    private readonly invitations: Invitations,
    private readonly places: Places,
    private readonly reservations: Reservations,
    private readonly packages: PersonPackages,
    private readonly settings: Settings,
    private readonly doNotMail: DoNotMail,
    private readonly hold: Hold,
    private readonly database: DataSource,
  ) {}

  async of(person: Person): Promise<PageProps<'admin/people/person'>> {
    const entry = await this.waitlist.entryOf(person.id);
    const account = await this.accounts.find({ personId: person.id });
    const holdings = await this.records.holdings(person);
    const timeline = await this.records.timeline(person);
    return {
      person: { ...personRow(person), ...notesView(person.notes) },
      membership: {
        standing: (await this.standings.of(person.id)).standing,
        summary: await this.summaries.of(person.id),
        skips: await this.skips.choices(person.id),
        ledger: (await this.history.of(person.id)).filter(
          ({ months, amount }) => months !== undefined || amount,
        ),
        wasReminded: await this.invitations.wasReminded(person.id),
        keptUntil: await this.reservations.deadlineOf(person.id),
        freePlaces: await this.places.freeIfLimited(),
        hasLapsed: entry?.status === 'lapsed',
        takesCards: this.settings.stripe !== undefined,
        isOnHold: await this.hold.isOn(),
      },
      packages: await this.packages.of(person.id),
      entry: entry && { ...entryRow(entry), numberInLine: await this.numbers.of(entry) },
      applications: (await this.applications.of(person.id)).map(applicationRow),
      account: account ? accountRow(account) : null,
      listings: (await this.doNotMail.listingsOf(this.database.manager, person.email)).map(listingView),
      timeline: timeline.map((event) => ({ ...event, at: portlandTime(event.at) })),
      erasure: {
        holdings,
        seen: fingerprint(person.email, holdings),
        blocker: (await this.erasures.blocker(person))?.text,
      },
    };
  }
}
