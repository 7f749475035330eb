import { Injectable } from '@nestjs/common';
import { Any, type EntityManager } from 'typeorm';
import { DataKey } from '../database/data-key.js';
import { PersonMail } from '../mail/person-mail.service.js';
import { ErasedAddress } from './erased-address.entity.js';
import { FormerAddress } from './former-address.entity.js';
import { Person } from './person.entity.js';

/**
 * Keeps those who were erased out of later imports, by keyed digests from which no address can be read.
 * While the data key is locked, an erasure is refused: it could neither leave its digests nor find an import's rows.
 */
@Injectable()
export class ErasedAddresses {
  constructor(
    private readonly dataKey: DataKey,
    private readonly mail: PersonMail,
  ) {}

  /** @throws DataKeyError when the key is locked. */
  digest(email: string): string {
    return this.dataKey.digest('address', email);
  }

  /** @throws DataKeyError when someone has been erased, and the key that would tell who is locked. */
  async among(manager: EntityManager, emails: readonly string[]): Promise<Set<string>> {
    if (!(await manager.exists(ErasedAddress))) return new Set();
    const byDigest = new Map(emails.map((email) => [this.digest(email), email]));
    const found = await manager.findBy(ErasedAddress, { digest: Any([...byDigest.keys()]) });
    return new Set(found.flatMap(({ digest }) => byDigest.get(digest) ?? []));
  }

  /** The present address of each person who once had one of these. Nobody is found while the key is locked. */
  async followChanges(manager: EntityManager, emails: readonly string[]): Promise<Map<string, string>> {
    if (!this.dataKey.isOpen || !(await manager.exists(FormerAddress))) return new Map();
    const rows = await manager.query<{ former: string; email: string }[]>(
      `SELECT former, email FROM unnest($1::text[], $2::text[]) AS given (digest, former)
       JOIN former_addresses USING (digest) JOIN people ON people.id = person_id`,
      [emails.map((email) => this.digest(email)), emails],
    );
    return new Map(rows.map(({ former, email }) => [former, email]));
  }

  /** The digests of the person's address, and of each one that they had before. */
  async digestsOf(manager: EntityManager, personId: string): Promise<string[]> {
    const former = (await manager.findBy(FormerAddress, { personId })).map(({ digest }) => digest);
    const person = await manager.findOneBy(Person, { id: personId });
    return person && this.dataKey.isOpen ? [this.digest(person.email), ...former] : former;
  }

  /** Takes what `digestsOf` gave while the person was still there. @throws DataKeyError when the key is locked. */
  async add(transaction: EntityManager, digests: string[]): Promise<void> {
    this.dataKey.requireOpen();
    await transaction.query('INSERT INTO erased_addresses SELECT unnest($1::text[]) ON CONFLICT DO NOTHING', [
      digests,
    ]);
  }

  /** Notes the addresses that the person's mail went to. A move made by an earlier release left no other trace. */
  async noteMailed(transaction: EntityManager, personId: string): Promise<void> {
    await this.noteFormer(transaction, personId, await this.mail.addressesOf(transaction, personId));
  }

  /** For a change of address. In a merge, the one who stays takes over the other's former addresses. */
  async move(transaction: EntityManager, from: Person, to: Person): Promise<void> {
    await transaction.query(
      `INSERT INTO former_addresses (person_id, digest)
       SELECT $2, digest FROM former_addresses WHERE person_id = $1 ON CONFLICT DO NOTHING`,
      [from.id, to.id],
    );
    await this.noteFormer(transaction, to.id, [from.email]);
  }

  private async noteFormer(transaction: EntityManager, personId: string, emails: string[]): Promise<void> {
    if (!this.dataKey.isOpen) return;
    await transaction.query(
      'INSERT INTO former_addresses (person_id, digest) SELECT $1, unnest($2::text[]) ON CONFLICT DO NOTHING',
      [personId, emails.map((email) => this.digest(email))],
    );
  }
}
