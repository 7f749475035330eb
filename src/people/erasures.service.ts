import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Conflict } from '../club/errors.js';
import type { Toast } from '../club/toasts.js';
import { DataKey } from '../database/data-key.js';
import { lockRow } from '../database/lock-row.js';
import { PersonMail } from '../mail/person-mail.service.js';
import { fingerprint, refuseIfChanged } from '../web/forms/seen.js';
import { ErasedAddresses } from './erased-addresses.service.js';
import { lockEveryone } from './locks.js';
import { PersonRecords } from './person-records.service.js';
import { PersonSteps } from './person-steps.service.js';
import { Person } from './person.entity.js';

/** Erasing a person wholly, which leaves their address and name nowhere in the database. */
@Injectable()
export class Erasures {
  constructor(
    private readonly database: DataSource,
    private readonly steps: PersonSteps,
    private readonly mail: PersonMail,
    private readonly erased: ErasedAddresses,
    private readonly records: PersonRecords,
    private readonly dataKey: DataKey,
  ) {}

  /** Why the person cannot be erased now, if there is a reason. */
  async blocker(person: Person, manager: EntityManager = this.database.manager): Promise<Toast | undefined> {
    for (const step of this.steps.all) {
      const reason = await step.erasureBlocker?.(manager, person);
      if (reason) return reason;
    }
    return undefined;
  }

  /**
   * Does what needs another service, which no transaction may wait for. Gives the rest of the erasure, to be
   * run in the caller's transaction. That gives false when the person is gone already.
   */
  async prepare(person: Person, seen = ''): Promise<(transaction: EntityManager) => Promise<boolean>> {
    refuseIfChanged(seen, fingerprint(person.email, await this.records.holdings(person)), {
      text: 'This person’s records have changed, so nothing was erased. Look at the list again.',
    });
    this.dataKey.requireOpen();
    await this.refuseIfBlocked(person, this.database.manager);
    for (const step of this.steps.all) await step.beforeErasure?.(person);
    return (transaction) => this.eraseRows(transaction, person.id);
  }

  async erase(person: Person): Promise<void> {
    await this.database.transaction(await this.prepare(person));
  }

  private async eraseRows(transaction: EntityManager, id: string): Promise<boolean> {
    await lockEveryone(transaction);
    const person = await lockRow(transaction, Person, { id });
    if (!person) return false;
    await this.refuseIfBlocked(person, transaction);
    await this.erased.noteMailed(transaction, id);
    await this.erased.add(transaction, await this.erased.digestsOf(transaction, id));
    for (const step of this.steps.all) await step.erase(transaction, person);
    await this.mail.eraseAddress(transaction, person.email);
    await transaction.delete(Person, id);
    return true;
  }

  private async refuseIfBlocked(person: Person, manager: EntityManager): Promise<void> {
    const reason = await this.blocker(person, manager);
    if (reason) throw new Conflict(reason.title, reason.text);
  }
}
