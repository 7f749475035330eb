import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const ALGORITHM = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Begins every encrypted value, and names its format. */
export const ENCRYPTED_PREFIX = 'v1.';

/** A 256-bit key for one purpose, so that no key is used for two. */
export const deriveKey = (source: string, purpose: string): Buffer =>
  Buffer.from(hkdfSync('sha256', source, '', purpose, 32));

/** The prefix, then the nonce, the authentication tag and the ciphertext in base64url. */
export function encryptWith(key: Buffer, text: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(ALGORITHM, key, nonce);
  const ciphertext = Buffer.concat([cipher.update(text), cipher.final()]);
  return ENCRYPTED_PREFIX + Buffer.concat([nonce, cipher.getAuthTag(), ciphertext]).toString('base64url');
}

/** Gives undefined when the value was encrypted with another key, or is damaged. */
export function decryptWith(key: Buffer, encrypted: string): string | undefined {
  const bytes = Buffer.from(encrypted.slice(ENCRYPTED_PREFIX.length), 'base64url');
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv(ALGORITHM, key, nonce, { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    const text = decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES));
    decipher.final(); // GCM holds nothing back, so this only checks the tag.
    return text.toString();
  } catch {
    return undefined;
  }
}
