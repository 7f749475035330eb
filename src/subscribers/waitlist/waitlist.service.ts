import { Injectable } from '@nestjs/common';
import { DataSource, In, LessThan, type EntityManager } from 'typeorm';
import { consentWording } from '../../club/consent.js';
import type { PlanId } from '../../club/plans.js';
import { retentionDays } from '../../club/retention.js';
import { daysAgo, Pruning } from '../../database/pruning.service.js';
import { withLocked } from '../../database/with-locked.js';
import { Outbox } from '../../mail/outbox.service.js';
import { consentChange } from '../subscriber.entity.js';
import { storedData, type StoredEntry } from './stored-data.js';
import { WaitlistEntry } from './waitlist-entry.entity.js';
import type { JoinDto, PreferencesDto } from './waitlist.dto.js';

@Injectable()
export class Waitlist {
  constructor(
    private readonly database: DataSource,
    private readonly outbox: Outbox,
    pruning: Pruning,
  ) {
    pruning.add('unconfirmed waitlist entries', () => this.pruneUnconfirmed());
  }

  find(id: string): Promise<WaitlistEntry | null> {
    return this.database.manager.findOneBy(WaitlistEntry, { id });
  }

  entryOf(email: string): Promise<WaitlistEntry | null> {
    return this.database.manager.findOneBy(WaitlistEntry, { email });
  }

  /** Whoever posts this may not own the address, so it never changes a confirmed entry. */
  async join(form: JoinDto): Promise<void> {
    await this.database.transaction(async (transaction) => {
      const {
        id,
        name,
        email: to,
        status,
        place,
        preferredPlan: planId,
      } = await this.upsert(transaction, form);
      await this.outbox.addOnce(
        transaction,
        place === null
          ? { kind: 'waitlist-confirmation', to, about: { id }, props: { name, planId } }
          : {
              kind: 'waitlist-reminder',
              to,
              about: { id },
              props: { name, planId, place, invited: status === 'invited' },
            },
      );
    });
  }

  /** Saves the choices as the page showed them, whatever was posted to the join form since. */
  async confirm(id: string, { name, zip, plan, marketingConsent }: PreferencesDto): Promise<boolean> {
    return withLocked(
      this.database,
      WaitlistEntry,
      { id, status: 'unconfirmed' },
      async (transaction, { email }) => {
        await transaction.update(WaitlistEntry, id, { name, zip });
        const place = await this.takePlace(transaction, id, plan, marketingConsent);
        await this.outbox.add(transaction, {
          kind: 'waitlist-welcome',
          to: email,
          about: { id },
          props: { name, planId: plan, place },
        });
      },
    );
  }

  /** For a member, who has already proved the address. */
  async joinAsMember(email: string, plan: PlanId): Promise<void> {
    await this.database.transaction(async (transaction) => {
      const { name = '', zip = '' } = (await transaction.findOneBy(WaitlistEntry, { email })) ?? {};
      const entry = await this.upsert(transaction, { name, email, zip, plan, marketingConsent: false });
      if (entry.place === null) await this.takePlace(transaction, entry.id, plan, false);
    });
  }

  async update(id: string, { name, zip, plan, marketingConsent }: PreferencesDto): Promise<boolean> {
    return withLocked(this.database, WaitlistEntry, { id }, async (transaction, entry) => {
      await transaction.update(WaitlistEntry, id, { name, zip, preferredPlan: plan });
      await this.setConsent(transaction, entry, marketingConsent, consentWording.waitlist);
    });
  }

  async unsubscribe(id: string): Promise<void> {
    await withLocked(this.database, WaitlistEntry, { id }, (transaction, entry) =>
      this.setConsent(transaction, entry, false, consentWording.unsubscribe),
    );
  }

  /** Erases the entry and its rows in the mail log. */
  async erase(id: string): Promise<boolean> {
    return withLocked(this.database, WaitlistEntry, { id }, (transaction) =>
      this.eraseAll(transaction, [id]),
    );
  }

  async eraseByEmail(transaction: EntityManager, email: string): Promise<void> {
    const entry = await transaction.findOne(WaitlistEntry, {
      where: { email },
      lock: { mode: 'pessimistic_write' },
    });
    if (entry) await this.eraseAll(transaction, [entry.id]);
  }

  /** Where both addresses have an entry, the one that is further ahead stays. */
  async followEmailChange(transaction: EntityManager, from: string, to: string): Promise<void> {
    if (from === to) return;
    const [kept, spare] = await transaction.find(WaitlistEntry, {
      where: { email: In([from, to]) },
      order: { place: 'ASC' },
      lock: { mode: 'pessimistic_write' },
    });
    if (spare) await this.eraseAll(transaction, [spare.id]);
    if (!kept) return;
    await transaction.update(WaitlistEntry, kept.id, { email: to });
    await this.outbox.readdress(transaction, kept.id, to);
  }

  /** All that is kept about an address's entry, for its owner to download. */
  async storedAbout(email: string): Promise<StoredEntry | null> {
    const entry = await this.entryOf(email);
    return entry && storedData(entry, await this.outbox.about(entry.id));
  }

  /** Gives the address's entry, locked until the transaction ends. */
  private async upsert(transaction: EntityManager, form: JoinDto): Promise<WaitlistEntry> {
    await transaction.query(
      `INSERT INTO subscribers (kind, status, name, email, zip, preferred_plan, marketing_consent, link_sent_at)
       VALUES ('waitlist', 'unconfirmed', $1, $2, $3, $4, $5, now())
       ON CONFLICT (email) WHERE kind = 'waitlist' DO UPDATE
         SET name = $1, zip = $3, preferred_plan = $4, marketing_consent = $5, link_sent_at = now()
         WHERE subscribers.status = 'unconfirmed'`,
      [form.name, form.email, form.zip, form.plan, form.marketingConsent],
    );
    return transaction.findOneByOrFail(WaitlistEntry, { email: form.email });
  }

  private async takePlace(
    transaction: EntityManager,
    id: string,
    plan: PlanId,
    consent: boolean,
  ): Promise<number> {
    const [{ place }] = await transaction.query<[{ place: number }]>(
      `SELECT nextval('waitlist_place')::int AS place`,
    );
    await transaction.update(WaitlistEntry, id, {
      status: 'confirmed',
      place,
      confirmedAt: new Date(),
      preferredPlan: plan,
      marketingConsent: consent,
      consentLog: consent ? [consentChange(true, consentWording.waitlist)] : [],
    });
    return place;
  }

  private async setConsent(
    transaction: EntityManager,
    entry: WaitlistEntry,
    given: boolean,
    wording: string,
  ): Promise<void> {
    if (entry.marketingConsent === given) return;
    await transaction.update(WaitlistEntry, entry.id, {
      marketingConsent: given,
      consentLog: [...entry.consentLog, consentChange(given, wording)],
    });
    if (!given) await this.outbox.cancelAbout(transaction, entry.id, ['letter-news']);
  }

  private async eraseAll(transaction: EntityManager, ids: string[]): Promise<void> {
    await transaction.query('DELETE FROM subscribers WHERE id = ANY($1)', [ids]);
    await this.outbox.eraseAbout(transaction, ids);
  }

  private async pruneUnconfirmed(): Promise<void> {
    await this.database.transaction(async (transaction) => {
      const stale = await transaction.find(WaitlistEntry, {
        select: { id: true },
        where: { status: 'unconfirmed', linkSentAt: LessThan(daysAgo(retentionDays.unconfirmedEntry)) },
        lock: { mode: 'pessimistic_write' },
      });
      await this.eraseAll(
        transaction,
        stale.map(({ id }) => id),
      );
    });
  }
}
