import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { doNotMailReason, LISTED_PEOPLE } from '../mail/do-not-mail/listing.entity.js';
import type { Recipient } from '../mail/mailings.service.js';
import { lockPeople } from '../people/locks.js';
import { audiences } from './audiences.js';
import type { LetterDraft, Letter } from './letter.entity.js';

/** How many of the audience one batch looks at. */
const BATCH_SIZE = 500;

export interface Headcount {
  recipients: number;
  leftOut: { why: string; count: number }[];
}

export type Reader = Omit<Recipient, 'props'> & { name: string };

export interface ReaderBatch {
  readers: Reader[];
  /** Where the next batch starts, or null when there is none. */
  position: string | null;
}

/** Who gets a letter: its audience, less those on the do-not-mail list. */
@Injectable()
export class Readers {
  constructor(private readonly database: DataSource) {}

  /** Who would get it now, and who not. An invitation counts the line only as far as its last place. */
  async count(letter: LetterDraft, manager: EntityManager = this.database.manager): Promise<Headcount> {
    const judged = `
      SELECT position, CASE listed.reason
          WHEN 'bounce' THEN 'bounced before'
          WHEN 'complaint' THEN 'reported a mail as spam'
          WHEN 'unsubscribed' THEN 'unsubscribed from all letters'
          ELSE left_out END AS why
      FROM (${audienceOf(letter)}) AS readers
      LEFT JOIN (SELECT * FROM (${LISTED_PEOPLE}) AS listed WHERE ${stops(letter, 'reason')}) AS listed USING (person_id)`;
    const lastPlace = `SELECT position FROM (${judged}) AS line WHERE why IS NULL ORDER BY 1 OFFSET ${letter.places - 1} LIMIT 1`;
    const reached =
      audiences[letter.audience].asks === 'places'
        ? `position <= coalesce((${lastPlace}), position)`
        : 'true';
    const rows = await manager.query<{ why: string | null; count: number }[]>(
      `SELECT why, count(*)::int FROM (${judged}) AS judged WHERE ${reached} GROUP BY why ORDER BY 2 DESC, 1`,
      [letter.plan],
    );
    return {
      recipients: rows.find(({ why }) => why === null)?.count ?? 0,
      leftOut: rows.flatMap(({ why, count }) => (why === null ? [] : { why, count })),
    };
  }

  /**
   * Gives up to `most` of the letter's next readers, locked. They are read again under the lock, so that nobody
   * who has just unsubscribed, changed address or been erased gets the letter.
   */
  async lockNext(transaction: EntityManager, letter: Letter, most: number): Promise<ReaderBatch> {
    const isReader = `left_out IS NULL AND (${stops(letter, doNotMailReason('people.email'))}) IS NOT TRUE`;
    // The filter comes after the LIMIT. Before it, Postgres would expect few matches and read the whole audience.
    const next = await transaction.query<{ reached: string; personId: string; isReader: boolean }[]>(
      `SELECT position::text AS reached, person_id AS "personId", ${isReader} AS "isReader"
       FROM (${audienceOf(letter)} AND position ${letter.position === null ? 'IS NOT NULL' : '> $2'}
         ORDER BY position LIMIT ${BATCH_SIZE}) AS next
       JOIN people ON people.id = person_id ORDER BY position`,
      letter.position === null ? [letter.plan] : [letter.plan, letter.position],
    );
    const chosen = next.filter((row) => row.isReader).slice(0, most);
    const ids = chosen.map(({ personId }) => personId);
    await lockPeople(transaction, ids);
    const readers = await transaction.query<Reader[]>(
      `SELECT person_id AS "personId", about_id AS "aboutId", about_version AS "aboutVersion", people.email, people.name
       FROM (${audienceOf(letter)} AND person_id = ANY($2)) AS chosen JOIN people ON people.id = person_id
       WHERE ${isReader} ORDER BY position`,
      [letter.plan, ids],
    );
    return { readers, position: (chosen[most - 1] ?? next[BATCH_SIZE - 1])?.reached ?? null };
  }
}

/** As SQL: whether this reason on the do-not-mail list stops the letter. */
const stops = ({ audience }: LetterDraft, reason: string): string =>
  audiences[audience].reachesUnsubscribed ? `${reason} = 'bounce'` : `${reason} IS NOT NULL`;

/** A query that ends in a condition. Its `$1` is the letter's plan, which is null for an audience that asks for none. */
function audienceOf({ audience }: LetterDraft): string {
  const { readers, asks } = audiences[audience];
  return `SELECT * FROM (${readers}) AS audience WHERE ${asks === 'plan' ? 'plan = $1' : '$1::text IS NULL'}`;
}
