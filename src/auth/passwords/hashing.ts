import { availableParallelism } from 'node:os';
import { hash, verify } from '@node-rs/argon2';
import pLimit from 'p-limit';
import { Busy } from '../../club/errors.js';

/** OWASP's figures for argon2id, which is the library's default kind. It hashes on the thread pool. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** Leaves a core for pages, and one of Node's four pool threads for files and compression. */
const threads = pLimit(Math.min(3, Math.max(1, availableParallelism() - 1)));

/** About a second's work. */
const MOST_WAITING = 40 * threads.concurrency;

const tooBusy = (): Busy =>
  new Busy('Many people are signing in just now. Please try again in a few seconds.', 3);

/** Runs `work` when a thread is free, or refuses when too many are waiting. */
async function queued<T>(work: () => Promise<T>): Promise<T> {
  if (threads.pendingCount >= MOST_WAITING) throw tooBusy();
  return threads(work);
}

const signIns = pLimit(MOST_WAITING + threads.concurrency);

/** A sign-in asks Postgres five things around its hash. This refuses one that would find no room, before it asks any. */
export async function unlessBusy<T>(signIn: () => Promise<T>): Promise<T> {
  if (signIns.activeCount === signIns.concurrency) throw tooBusy();
  return signIns(signIn);
}

/** Keyboards differ in whether an accent is part of its letter or follows it, so one form (NFC) is hashed. */
export const hashPassword = (password: string): Promise<string> =>
  queued(() => hash(Buffer.from(password.normalize('NFC')), COST));

/** Takes as long without a hash as with one, so the time doesn't tell whether an account exists. */
export function passwordMatches(hashed: string | null | undefined, password: string): Promise<boolean> {
  // Older hashes were made of the password as it was typed, in either form.
  const spellings = new Set([password.normalize('NFC'), password, password.normalize('NFD')]);
  return queued(async () => {
    for (const spelling of spellings) {
      if (!hashed) await hash(Buffer.from(spelling), COST);
      else if (await verify(hashed, Buffer.from(spelling))) return true;
    }
    return false;
  });
}
