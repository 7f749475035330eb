import { Injectable } from '@nestjs/common';
import { isFQDN } from 'class-validator';
import { DataSource, type EntityManager } from 'typeorm';
import { firstArrival, type Arrival } from '../../club/arrival.js';
import type { PlanId } from '../../club/plans.js';
import type { LinkSubject } from '../../links/links.service.js';
import { DoNotMail } from '../../mail/do-not-mail/do-not-mail.service.js';
import { Outbox } from '../../mail/outbox.service.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { lockPerson, lockWithPerson } from '../../people/locks.js';
import { People } from '../../people/people.service.js';
import type { Person } from '../../people/person.entity.js';
import { Sources } from '../sources/sources.service.js';
import { SubscriberNames } from '../subscriber-names.service.js';
import { NewsConsent } from './news-consent.service.js';
import { addressedToEntry, linkedEntry, WaitlistEntry } from './waitlist-entry.entity.js';
import type { JoinDto, PreferencesDto } from './waitlist.dto.js';

interface Placing {
  place: number;
  /** They are or were a member, so the entry takes no turn in line. */
  admitted: boolean;
  /** A place was free, and nobody was ahead of them. */
  invited: boolean;
}

/** Runs with the person locked, and gives whether it invited them. */
type Confirmed = (transaction: EntityManager, personId: string) => Promise<boolean>;

/** The ways onto the waitlist. */
@Injectable()
export class Joining {
  private confirmed?: Confirmed;

  constructor(
    private readonly database: DataSource,
    private readonly people: People,
    private readonly names: SubscriberNames,
    private readonly news: NewsConsent,
    private readonly sources: Sources,
    private readonly outbox: Outbox,
    private readonly doNotMail: DoNotMail,
    private readonly offer: CurrentOffer,
  ) {}

  afterConfirming(listener: Confirmed): void {
    this.confirmed = listener;
  }

  /** Whoever posts this may not own the address, so it never changes a confirmed entry. */
  async join(form: JoinDto, arrival: Arrival): Promise<void> {
    const { id: plan } = await this.offer.chosenPlan(form.plan);
    await this.database.transaction(async (transaction) => {
      const person = await this.people.findOrAdd(transaction, form.email);
      const entry = await this.upsert(transaction, person, Object.assign(form, { plan }));
      await this.sources.record(transaction, entry, firstArrival(person.arrival ?? {}, arrival));
      const { name, status, place, preferredPlan: planId } = entry;
      await this.outbox.addOnce(
        transaction,
        place === null
          ? { kind: 'waitlist-confirmation', ...addressedToEntry(entry), props: { name, planId } }
          : {
              kind: 'waitlist-reminder',
              ...addressedToEntry(entry),
              props: {
                name,
                planId,
                place,
                invited: status === 'invited',
                ...(status === 'admitted' && { admitted: true }),
                ...(status === 'lapsed' && { lapsed: true }),
              },
            },
      );
    });
  }

  /** Saves the choices as the page showed them, whatever was posted to the join form since. */
  async confirm(link: LinkSubject, form: PreferencesDto): Promise<Placing | null> {
    const { name, zip, marketingConsent } = form;
    const { id: plan } = await this.offer.chosenPlan(form.plan);
    return this.database.transaction(async (transaction) => {
      const entry = await lockWithPerson(transaction, WaitlistEntry, {
        ...linkedEntry(link),
        status: 'unconfirmed',
      });
      if (!entry) return null;
      await transaction.update(WaitlistEntry, entry.id, { name, zip });
      const placing = await this.takePlace(transaction, entry, plan);
      await this.news.set(
        transaction,
        { id: entry.id, email: entry.email, marketingConsent: false },
        marketingConsent,
        'The confirmation page',
      );
      await this.outbox.add(transaction, {
        kind: 'waitlist-welcome',
        ...addressedToEntry(entry),
        props: { name, planId: plan, ...placing },
      });
      return placing;
    });
  }

  /** For someone who is signed in, and so has already proved the address. Gives null if they had a place. */
  async joinFromAccount(
    personId: string,
    planId: PlanId,
    wantsNews: boolean,
    arrival: Arrival,
  ): Promise<Placing | null> {
    const { id: plan } = await this.offer.chosenPlan(planId);
    return this.database.transaction(async (transaction) => {
      const person = await lockPerson(transaction, personId);
      if (!person) return null;
      const { name = '', zip = '' } = (await transaction.findOneBy(WaitlistEntry, { personId })) ?? {};
      const entry = await this.upsert(transaction, person, { name, zip, plan, marketingConsent: false });
      if (entry.place !== null) return null;
      // They had found the club before this visit, so the site that they now come from is at most their webmail.
      const byLink = { ...arrival, source: isFQDN(arrival.source) ? '' : arrival.source };
      await this.sources.record(transaction, entry, firstArrival(person.arrival ?? {}, byLink));
      const placing = await this.takePlace(transaction, entry, plan);
      await this.news.set(transaction, entry, wantsNews, 'Their account page');
      return placing;
    });
  }

  /** Gives the person's entry, locked until the transaction ends. */
  private async upsert(
    transaction: EntityManager,
    person: Person,
    form: PreferencesDto,
  ): Promise<WaitlistEntry> {
    await transaction.query(
      `INSERT INTO subscribers
         (kind, status, name, email, zip, preferred_plan, marketing_consent, person_id, link_sent_at)
       VALUES ('waitlist', 'unconfirmed', $1, $2, $3, $4, $5, $6, now())
       ON CONFLICT (email) WHERE kind = 'waitlist' DO UPDATE
         SET name = $1, zip = $3, preferred_plan = $4, marketing_consent = $5, link_sent_at = now()
         WHERE subscribers.status = 'unconfirmed'`,
      [form.name, person.email, form.zip, form.plan, form.marketingConsent, person.id],
    );
    await this.names.refresh(transaction, [person.id]);
    return transaction.findOneByOrFail(WaitlistEntry, { personId: person.id });
  }

  /** A box that was ticked before the address was proved is nobody's consent, so it is cleared. */
  private async takePlace(transaction: EntityManager, entry: WaitlistEntry, plan: PlanId): Promise<Placing> {
    const [[placing]] = await transaction.query<[[Omit<Placing, 'invited'>], number]>(
      `UPDATE subscribers SET status = 'confirmed', place = nextval('waitlist_place'), confirmed_at = now(),
         preferred_plan = $2, marketing_consent = false
       WHERE id = $1 RETURNING place, status = 'admitted' AS admitted`,
      [entry.id, plan],
    );
    await this.names.refresh(transaction, [entry.personId]);
    // An earlier complaint or unsubscribe must not stop the invitation that they now ask for.
    await this.doNotMail.liftObjections(transaction, entry.email);
    return { ...placing, invited: (await this.confirmed?.(transaction, entry.personId)) ?? false };
  }
}
