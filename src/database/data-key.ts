import { createHmac, randomBytes } from 'node:crypto';
import type { DataSource, EntityManager } from 'typeorm';
import { decryptWith, deriveKey, encryptWith } from './cipher.js';
import { StoredKey } from './stored-key.entity.js';

export const DATA_KEY_FAULT =
  'No secret in SESSION_SECRET opens the data key, which protects gift card codes and authenticator apps.';
export const DATA_KEY_REMEDY =
  'Add the earlier secret after the new one, as SESSION_SECRET=new,old, and restart. A local run keeps its own in DATA_DIR/secrets/session. If it is lost for good, run `cart-and-table data-key replace`.';

/** The data key cannot do what was asked. The message is written for an operator. */
export class DataKeyError extends Error {}

interface Keys {
  encryption: Buffer;
  digests: Buffer;
}

/** Encrypts secrets at rest, and makes digests that stay the same when SESSION_SECRET is rotated. */
export class DataKey {
  private keys?: Keys;

  private constructor(key: string | undefined) {
    this.keys = keysFrom(key);
  }

  /**
   * Makes the key at the first start, and wraps it for the present secrets at every start. A key that no
   * secret opens is left as it is: a new one could read nothing that was stored.
   */
  static open(database: DataSource, secrets: readonly string[]): Promise<DataKey> {
    return database.transaction(async (transaction) => {
      if (secrets.length === 0) return new DataKey(undefined);
      const fresh = { id: 1, wrapped: wrap(newKey(), secrets) };
      await transaction.createQueryBuilder().insert().into(StoredKey).values(fresh).orIgnore().execute();
      const { wrapped } = await transaction.findOneOrFail(StoredKey, {
        where: { id: 1 },
        lock: { mode: 'pessimistic_write' },
      });
      const key = unwrap(wrapped, secrets);
      if (key) await transaction.update(StoredKey, 1, { wrapped: wrap(key, secrets) });
      return new DataKey(key);
    });
  }

  /** Whether these secrets open the stored key, or undefined when there is none yet. Changes nothing. */
  static async check(database: DataSource, secrets: readonly string[]): Promise<boolean | undefined> {
    const [stored] = await database.query<StoredKey[]>('SELECT wrapped FROM data_key');
    return stored && DataKey.from(stored.wrapped, secrets).isOpen;
  }

  /** A key as it is stored, such as in a backup. It is open if one of these secrets opens it. */
  static from(wrapped: string[], secrets: readonly string[]): DataKey {
    return new DataKey(unwrap(wrapped, secrets));
  }

  /** Takes up the key that is stored now, which a restore or another process may have changed. */
  async reload(manager: EntityManager, secrets: readonly string[]): Promise<void> {
    const before = this.keys;
    const stored = await manager.findOneBy(StoredKey, { id: 1 });
    if (this.keys === before) this.keys = keysFrom(unwrap(stored?.wrapped ?? [], secrets));
  }

  /** For `KeyLoss`, which mends what the old key leaves behind. Gives false when the secrets open the stored key. */
  async replaceIfLocked(transaction: EntityManager, secrets: readonly string[]): Promise<boolean> {
    const { wrapped } = await transaction.findOneOrFail(StoredKey, {
      where: { id: 1 },
      lock: { mode: 'pessimistic_write' },
    });
    if (unwrap(wrapped, secrets)) return false;
    const key = newKey();
    await transaction.update(StoredKey, 1, { wrapped: wrap(key, secrets) });
    this.keys = keysFrom(key);
    return true;
  }

  /** When false, the methods below throw `DataKeyError`. */
  get isOpen(): boolean {
    return this.keys !== undefined;
  }

  encrypt(text: string): string {
    return encryptWith(this.requireKeys().encryption, text);
  }

  decrypt(encrypted: string): string {
    const text = decryptWith(this.requireKeys().encryption, encrypted);
    if (text !== undefined) return text;
    throw new DataKeyError('This was encrypted with a data key that has since been discarded.');
  }

  /** The same text gives the same digest for one purpose, and nobody without the key can test a guess. */
  digest(purpose: string, text: string): string {
    return createHmac('sha256', this.requireKeys().digests).update(`${purpose}\n${text}`).digest('base64url');
  }

  /** @throws DataKeyError when the key is not open. */
  requireOpen(): void {
    this.requireKeys();
  }

  private requireKeys(): Keys {
    if (!this.keys) throw new DataKeyError(`${DATA_KEY_FAULT} ${DATA_KEY_REMEDY}`);
    return this.keys;
  }
}

const newKey = (): string => randomBytes(32).toString('hex');

const keysFrom = (key: string | undefined): Keys | undefined =>
  key ? { encryption: deriveKey(key, 'encryption'), digests: deriveKey(key, 'digests') } : undefined;

const wrap = (key: string, secrets: readonly string[]): string[] =>
  secrets.map((secret) => encryptWith(wrappingKey(secret), key));

const wrappingKey = (secret: string): Buffer => deriveKey(secret, 'data key');

const unwrap = (wrapped: string[], secrets: readonly string[]): string | undefined =>
  secrets.flatMap((secret) => wrapped.map((copy) => decryptWith(wrappingKey(secret), copy))).find(Boolean);
