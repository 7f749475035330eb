import { readFileSync } from 'node:fs';
import { Queue } from 'bullmq';
import { Redis } from 'ioredis';
import { query } from '../support/database.js';
import type { Released } from './make-dump.js';

/** The dates by which sessions end, mail falls due and records are pruned. All others stay as they were stored. */
const AGING = {
  sessions: ['expire', 'lifetime_from'],
  sign_ups: ['asked_at'],
  subscribers: ['link_sent_at'],
  outbox: ['created_at', 'due_at', 'leased_until', 'finished_at'],
};

/** What `make-dump.ts` kept of a release. */
export function readDump(commit: string) {
  const read = (extension: string) =>
    readFileSync(new URL(`${commit}.${extension}`, import.meta.url), 'utf8');
  const released = JSON.parse(read('json')) as Released;

  /** What the lines under Activity said, once the dump is restored. */
  const sentences: string[] = [];

  /** Fills an empty database, as if the release had been stopped a moment ago. */
  async function restore(databaseUrl: string, redisUrl?: string) {
    await query(databaseUrl, read('sql'));
    const lines = await query<{ action: string }>(databaseUrl, 'SELECT action FROM operator_actions');
    sentences.push(...lines.map(({ action }) => action));
    for (const [table, columns] of Object.entries(AGING)) {
      const stored = await query<{ column: string }>(
        databaseUrl,
        'SELECT attname AS column FROM pg_attribute WHERE attrelid = $1::regclass AND attname = ANY($2)',
        [table, columns],
      );
      const moves = stored.map(({ column }) => `${column} = ${column} + (now() - $1::timestamptz)`);
      await query(databaseUrl, `UPDATE ${table} SET ${moves.join()}`, [released.madeAt]);
    }
    // A release let a session in use grow to any age, and an upgrade must not end it for that.
    await query(databaseUrl, `UPDATE sessions SET created_at = created_at - interval '2 years'`);
    if (redisUrl) await queueWaitingMail(databaseUrl, redisUrl);
  }
  return {
    released,
    restore,
    sentences,
    sampleMail: JSON.parse(read('mail.json')) as Record<string, object>,
  };
}

/** An upgrade keeps Redis too, where both releases left jobs of this shape. */
async function queueWaitingMail(databaseUrl: string, redisUrl: string) {
  const rows = await query<{ id: string; kind: string; priority: number }>(
    databaseUrl,
    `SELECT id, kind, priority FROM outbox WHERE state = 'waiting'`,
  );
  const connection = new Redis(redisUrl);
  await new Queue('mail', { connection }).addBulk(
    rows.map(({ id, kind, priority }) => ({
      name: kind,
      data: { id },
      opts: { priority, deduplication: { id } },
    })),
  );
  await connection.quit();
}
