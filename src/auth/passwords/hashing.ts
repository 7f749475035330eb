import { hash, verify } from '@node-rs/argon2';

/** OWASP's figures for argon2id, which is the library's default kind. It hashes on the thread pool. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export const hashPassword = (password: string): Promise<string> => hash(Buffer.from(password), COST);

/** Takes as long without a hash as with one, so the time doesn't tell whether an account exists. */
export async function passwordMatches(hashed: string | null | undefined, password: string): Promise<boolean> {
  if (hashed) return verify(hashed, Buffer.from(password));
  await hashPassword(password);
  return false;
}
