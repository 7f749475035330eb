import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { MembershipSummary } from '../../views/components/membership/summary.js';
import type { EmailProps } from '../../views/emails/index.js';
import { LateProps } from '../mail/late-props.service.js';
import { Outbox, type NewMail } from '../mail/outbox.service.js';
import { addressedToPerson } from '../people/person-links.service.js';
import type { Person } from '../people/person.entity.js';
import { MembershipSummaries } from './summaries.service.js';

/** Mail that says how things stand, and when it still does. One that has been overtaken never leaves. */
const STILL_TRUE = {
  'membership-canceled': ({ isSubscribed, isCanceled }) => !isSubscribed || isCanceled === true,
  'membership-renewal-failed': ({ isUnpaid }) => isUnpaid === true,
  'membership-lapsed': ({ isSubscribed }) => !isSubscribed,
  'membership-return': ({ standing }) => standing !== 'ended',
  'membership-move': ({ standing }) => standing !== 'ended',
  'membership-address': () => true,
  'membership-skip': ({ standing }) => standing !== 'ended',
  'membership-pause-ending': ({ pausedUntil }) => pausedUntil !== undefined,
  'membership-renewal': ({ renewsOn }, props) => 'renewsOn' in props && props.renewsOn === renewsOn,
} satisfies Record<string, (summary: MembershipSummary, props: object) => boolean>;

/** Mail that says what happened, which stays true. */
const ABOUT_THE_PAST = ['membership-months', 'membership-refund'] as const;

type StandingKind = keyof typeof STILL_TRUE;
type Kind = StandingKind | (typeof ABOUT_THE_PAST)[number];

const isAboutStanding = (kind: string): kind is StandingKind => kind in STILL_TRUE;

/** Tells a member of a change to their membership. Its months and dates are read as each mail leaves. */
@Injectable()
export class MemberMails {
  constructor(
    private readonly outbox: Outbox,
    summaries: MembershipSummaries,
    lateProps: LateProps,
  ) {
    const kinds = [...Object.keys(STILL_TRUE).filter(isAboutStanding), ...ABOUT_THE_PAST];
    for (const kind of [...kinds, 'membership-welcome'] as const) {
      lateProps.register(kind, async ({ props, personId }) => {
        const summary = personId && (await summaries.of(personId));
        if (!summary || (isAboutStanding(kind) && !STILL_TRUE[kind](summary, props))) return undefined;
        return { ...props, summary };
      });
    }
  }

  /** For a locked person. A mail about their standing replaces one of its kind that has not left. */
  async send<Sent extends Kind>(
    transaction: EntityManager,
    person: Person,
    kind: Sent,
    props: Omit<EmailProps<Sent>, 'name' | 'summary'>,
    dueSince?: Date,
  ): Promise<void> {
    if (isAboutStanding(kind)) await this.outbox.cancelAbout(transaction, person.id, [kind]);
    // The signature ties the props to the kind, which TypeScript cannot follow into the union.
    const mail = {
      kind,
      ...addressedToPerson(person),
      dueSince,
      props: { name: person.name, ...props },
    } as NewMail;
    await this.outbox.add(transaction, mail);
  }
}
