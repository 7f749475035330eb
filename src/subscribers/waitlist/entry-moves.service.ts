import { Injectable } from '@nestjs/common';
import { In, type EntityManager } from 'typeorm';
import { Outbox } from '../../mail/outbox.service.js';
import { PersonMail } from '../../mail/person-mail.service.js';
import type { Person } from '../../people/person.entity.js';
import { Consents } from '../consents/consents.service.js';
import { Referrals } from '../referrals/referrals.service.js';
import { SubscriberNames } from '../subscriber-names.service.js';
import { MergedEntry } from './merged-entry.entity.js';
import { addressedToEntry, WaitlistEntry } from './waitlist-entry.entity.js';

/** What a change of address does to the waitlist. */
@Injectable()
export class EntryMoves {
  constructor(
    private readonly consents: Consents,
    private readonly names: SubscriberNames,
    private readonly referrals: Referrals,
    private readonly mail: PersonMail,
    private readonly outbox: Outbox,
  ) {}

  /** Where both addresses have an entry, the new address's stays if it is confirmed, so that its links go on working. */
  async move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    const entries = await transaction.find(WaitlistEntry, {
      where: { personId: In([from.id, to.id]) },
      order: { place: 'ASC', createdAt: 'ASC' },
      lock: { mode: 'pessimistic_write' },
    });
    const kept = entries.find(({ personId, place }) => personId === to.id && place !== null) ?? entries[0];
    const spare = entries.find((entry) => entry !== kept);
    if (!kept) return;
    if (spare) await this.absorb(transaction, kept, spare);
    // A new version voids the links in the old mailbox. Unsubscribe links work with any version.
    const version = kept.linkVersion + (kept.personId === from.id ? 1 : 0);
    await transaction.update(WaitlistEntry, kept.id, {
      personId: to.id,
      email: to.email,
      linkVersion: version,
    });
    await this.mail.relink(transaction, kept.id, { id: kept.id, version });
    await this.names.refresh(transaction, [to.id]);
    if (kept.status === 'unconfirmed') await this.askToConfirm(transaction, kept.id);
  }

  /** The link that would have confirmed the entry went to the old address, so the new one needs its own. */
  private async askToConfirm(transaction: EntityManager, id: string): Promise<void> {
    await transaction.update(WaitlistEntry, id, { linkSentAt: () => 'now()' });
    await this.outbox.cancelAbout(transaction, id, ['waitlist-confirmation']);
    const entry = await transaction.findOneByOrFail(WaitlistEntry, { id });
    await this.outbox.add(transaction, {
      kind: 'waitlist-confirmation',
      ...addressedToEntry(entry),
      props: { name: entry.name, planId: entry.preferredPlan },
    });
  }

  private async absorb(transaction: EntityManager, kept: WaitlistEntry, spare: WaitlistEntry): Promise<void> {
    // What an unconfirmed entry says is only what somebody typed.
    if (spare.status !== 'unconfirmed') await this.takeOverChoices(transaction, kept, spare);
    await this.outbox.cancelAbout(transaction, spare.id, [
      'waitlist-confirmation',
      'waitlist-welcome',
      'waitlist-reminder',
    ]);
    await this.mail.relink(transaction, spare.id, { id: kept.id, version: kept.linkVersion });
    const { marketingConsent } = await transaction.findOneByOrFail(WaitlistEntry, { id: kept.id });
    if (!marketingConsent) await this.outbox.cancelAbout(transaction, kept.id, ['letter-news']);

    await this.referrals.handOver(transaction, spare.id, kept.id);
    await transaction.update(MergedEntry, { entryId: spare.id }, { entryId: kept.id });
    await transaction.insert(MergedEntry, {
      id: spare.id,
      entryId: kept.id,
      referralCode: spare.referralCode,
    });
    await transaction.delete(WaitlistEntry, spare.id);
    if (spare.place && kept.place && spare.place < kept.place) {
      const { place, createdAt, confirmedAt } = spare;
      await transaction.update(WaitlistEntry, kept.id, { place, createdAt, confirmedAt });
    }
  }

  /** The person's latest word on news counts, on whichever entry they gave it, and an invitation is not lost. */
  private async takeOverChoices(
    transaction: EntityManager,
    kept: WaitlistEntry,
    spare: WaitlistEntry,
  ): Promise<void> {
    await this.consents.handOver(transaction, spare.id, kept.id);
    const latest = (await this.consents.of(kept.id, transaction)).at(-1);
    const { status, invitedAt, reservedUntil } = spare;
    const isBetter = status !== 'lapsed' && (kept.status === 'confirmed' || kept.status === 'lapsed');
    await transaction.update(WaitlistEntry, kept.id, {
      name: kept.name || spare.name,
      zip: kept.zip || spare.zip,
      source: kept.source || spare.source,
      referrerId: kept.referrerId ?? spare.referrerId,
      marketingConsent: latest?.given ?? kept.marketingConsent,
      ...(isBetter && { status, invitedAt, reservedUntil }),
    });
  }
}
