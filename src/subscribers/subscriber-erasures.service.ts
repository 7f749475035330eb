import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Outbox } from '../mail/outbox.service.js';
import { ErasedAddresses } from '../people/erased-addresses.service.js';
import { People } from '../people/people.service.js';
import { SubscriberNames } from './subscriber-names.service.js';
import type { Subscriber } from './subscriber.entity.js';

/** Erasing an application or a waitlist entry, which takes its consents and its mail along. */
@Injectable()
export class SubscriberErasures {
  constructor(
    private readonly outbox: Outbox,
    private readonly people: People,
    private readonly erased: ErasedAddresses,
    private readonly names: SubscriberNames,
  ) {}

  /** One record, locked with its person. If it was their last, they go too. */
  async erase(transaction: EntityManager, { id, personId }: Subscriber): Promise<void> {
    await this.deleteRows(transaction, [id]);
    if (!(await this.people.eraseIfUnused(transaction, personId)))
      await this.names.refresh(transaction, [personId]);
  }

  /** Whatever else the club keeps of someone who leaves the waitlist, no old list may put them back on it. */
  async eraseEntry(transaction: EntityManager, entry: Subscriber): Promise<void> {
    await this.erased.add(transaction, await this.erased.digestsOf(transaction, entry.personId));
    await this.erase(transaction, entry);
  }

  /** For a record that ran out. Nobody asked for that, so a later list may bring its person again. */
  async prune(transaction: EntityManager, { id, personId }: Subscriber): Promise<void> {
    await this.deleteRows(transaction, [id]);
    if (!(await this.people.forgetUnused(transaction, [personId])))
      await this.names.refresh(transaction, [personId]);
  }

  async deleteRows(transaction: EntityManager, ids: string[]): Promise<void> {
    await transaction.query('DELETE FROM subscribers WHERE id = ANY($1)', [ids]);
    await this.outbox.eraseAbout(transaction, ids);
  }
}
