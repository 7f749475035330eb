import { Injectable } from '@nestjs/common';
import { DataSource, In, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { holds, longestWord, search, searchInOrder } from '../database/search.js';
import { ActivityLine, type Actor } from './activity-line.entity.js';
import { wordsOf, type ActivityKey, type WithFacts } from './wording.js';

/** What a line shows in place of a record or a person that is gone. */
export const ERASED = '(erased)';

export interface Subject {
  /** The record that was acted on. */
  subjectId?: string;
  /** What it is called: a restaurant, or a letter's subject. For a person's name or address, give `personId`. */
  subject?: string;
  /** Whose record it is. */
  personId?: string | null;
}

export type NewLine<Key extends ActivityKey> = { key: Key; postKey?: string; ledTo?: string } & Subject &
  WithFacts<Key>;

/** What the lines with one key, the same facts and one kind of actor say. `tag` joins the key and the facts. */
type Wording = Pick<ActivityLine, 'key' | 'actor'> & { tag: string; words: string };

/** The record of who did what, and when. Lines are never deleted. */
@Injectable()
export class Activity {
  constructor(private readonly database: DataSource) {}

  /** Call it in the transaction that does the thing. */
  async record<Key extends ActivityKey>(
    transaction: EntityManager,
    by: Actor,
    line: NewLine<Key>,
  ): Promise<void> {
    const { key, facts, subjectId, subject, personId, postKey, ledTo } = line as NewLine<ActivityKey>;
    const stored = { key, facts, subjectId, subject, personId, postKey, ledTo };
    await transaction.insert(ActivityLine, { ...stored, actor: by.kind, actorId: by.personId });
  }

  /** The line that this same post has already made. The lock waits for one that is still under way. */
  async ofPost(transaction: EntityManager, postKey: string): Promise<ActivityLine | null> {
    await transaction.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [postKey]);
    return transaction.findOneBy(ActivityLine, { postKey });
  }

  latest(manager: EntityManager, subjectId: string, keys: ActivityKey[]): Promise<ActivityLine | null> {
    return manager.findOne(ActivityLine, { where: { subjectId, key: In(keys) }, order: { at: 'DESC' } });
  }

  /** Those of these keys that any line has. */
  async whichOf(manager: EntityManager, keys: ActivityKey[]): Promise<ActivityKey[]> {
    const rows = await manager.query<{ key: ActivityKey }[]>(
      'SELECT DISTINCT key FROM activity_lines WHERE key = ANY($1)',
      [keys],
    );
    return rows.map(({ key }) => key);
  }

  /** What a person did, and what was done to their records, oldest first. */
  ofPerson(manager: EntityManager, id: string): Promise<ActivityLine[]> {
    return manager.find(ActivityLine, { where: [{ personId: id }, { actorId: id }], order: { at: 'ASC' } });
  }

  /**
   * Newest first, under the alias `row`. `names` is SQL for more text to search: the kind of actor, and what the caller
   * joins of a line's people. `peopleWith` gives everyone whose text has a word, or null when they are many.
   */
  async matching(
    q: string,
    names: string,
    peopleWith: (word: string) => Promise<string[] | null>,
  ): Promise<SelectQueryBuilder<ActivityLine>> {
    const query = this.database.createQueryBuilder(ActivityLine, 'row').orderBy('row.at', 'DESC');
    const word = longestWord(q);
    if (!word) return query;

    const inUse = await this.wordingInUse();
    const people = await peopleWith(word);
    if (people) {
      // Indexes give the lines that can have this word, and so only those are read.
      query.where(
        `("row".key = ANY(:keys) OR "row".person_id = ANY(:people) OR "row".actor_id = ANY(:people)
          OR ${holds(query, '"row".subject', word)})`,
        { keys: await this.keysWith(word, inUse), people },
      );
    }
    query.setParameter('wording', Object.fromEntries(inUse.map(({ tag, words }) => [tag, words])));
    const words = 'CAST(:wording AS jsonb) ->> ("row".key || "row".facts::text)';
    return searchInOrder(query, `concat_ws(' ', ${words}, "row".subject, ${names})`, q);
  }

  /** For an erased record, whose name must not stay on its earlier lines. */
  async forgetSubject(transaction: EntityManager, subjectId: string): Promise<void> {
    await transaction.update(ActivityLine, { subjectId }, { subject: ERASED, personId: null });
  }

  /** Hands a person's lines to the one whom they were merged into or, for an erasure, to nobody. */
  async reassign(transaction: EntityManager, from: string, to: string | null): Promise<void> {
    await transaction.update(
      ActivityLine,
      { personId: from },
      { personId: to, ...(!to && { subject: ERASED }) },
    );
    await transaction.update(ActivityLine, { actorId: from }, { actorId: to });
  }

  /** Words are not stored, so a search is given those of each key and facts in use. */
  private async wordingInUse(): Promise<Wording[]> {
    const lines = await this.database.query<(Omit<Wording, 'words'> & { facts: object })[]>(
      'SELECT key, facts, actor, key || facts::text AS tag FROM activity_lines GROUP BY key, facts, actor',
    );
    return lines.map(({ key, facts, actor, tag }) => ({ key, actor, tag, words: wordsOf({ key, facts }) }));
  }

  private async keysWith(word: string, inUse: Wording[]): Promise<ActivityKey[]> {
    const query = this.database
      .createQueryBuilder()
      .select('DISTINCT key')
      .from('(SELECT * FROM json_to_recordset(:inUse) AS used (key text, actor text, words text))', 'used')
      .setParameter('inUse', JSON.stringify(inUse));
    const found = await search(query, `words || ' ' || actor`, word).getRawMany<{ key: ActivityKey }>();
    return found.map(({ key }) => key);
  }
}
