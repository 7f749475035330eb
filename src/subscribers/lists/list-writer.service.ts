import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Conflict } from '../../club/errors.js';
import { DoNotMail } from '../../mail/do-not-mail/do-not-mail.service.js';
import { ErasedAddresses } from '../../people/erased-addresses.service.js';
import { lockEveryone } from '../../people/locks.js';
import { PeopleInBulk } from '../../people/people-in-bulk.service.js';
import { SubscriberNames } from '../subscriber-names.service.js';
import { operatorSources, type ImportRecord, type RowOutcome } from './import-record.js';

export interface Origin {
  /** Null for a person who is added by hand. */
  importId: string | null;
  /** Where these people agreed to news. Empty when they did not. */
  consent: string;
}

const refusals: Partial<Record<RowOutcome, string>> = {
  known: 'This address is on the waitlist already.',
  unsubscribed: 'This address has unsubscribed. Its owner can join on the site.',
  erased: 'This address was erased from the club. Only its owner can bring it back, by joining on the site.',
  bounced: 'Mail to this address has bounced, so it is on the do-not-mail list.',
};

/** Puts people on the waitlist for an operator, thousands in one statement. It sends no mail. */
@Injectable()
export class ListWriter {
  constructor(
    private readonly people: PeopleInBulk,
    private readonly names: SubscriberNames,
    private readonly erased: ErasedAddresses,
    private readonly doNotMail: DoNotMail,
  ) {}

  async addByHand(
    transaction: EntityManager,
    {
      name,
      email,
      zip,
      plan,
      consent,
    }: Pick<ImportRecord, 'name' | 'email' | 'zip' | 'plan'> & { consent: string },
  ): Promise<void> {
    const row = {
      name,
      email,
      zip,
      plan,
      standing: 'confirmed',
      agreed: true,
      source: 'added by hand',
    } as const;
    const [outcome = 'known'] = await this.write(transaction, [row], { importId: null, consent });
    const reason = refusals[outcome];
    if (reason) throw new Conflict('Nobody was added', reason, { email: reason });
  }

  /** Those of these addresses that were erased, and whose owners have not joined the waitlist again. */
  async erasedAmong(manager: EntityManager, emails: string[]): Promise<Set<string>> {
    const erased = await this.erased.among(manager, emails);
    if (erased.size === 0) return erased;
    const back = await manager.query<{ email: string }[]>(
      `SELECT email FROM subscribers WHERE kind = 'waitlist' AND status <> 'unconfirmed' AND email = ANY($1)`,
      [[...erased]],
    );
    for (const { email } of back) erased.delete(email);
    return erased;
  }

  /** What writing would do with each row, as things stand. */
  async outcomesOf(manager: EntityManager, rows: ImportRecord[]): Promise<RowOutcome[]> {
    const emails = rows.map(({ email }) => email);
    const reasons = await this.doNotMail.reasonsFor(manager, emails);
    const erased = await this.erasedAmong(manager, emails);
    const found = await manager.query<{ key: string; status: string }[]>(
      `SELECT email AS key, status FROM subscribers WHERE kind = 'waitlist' AND email = ANY($1)
       UNION ALL SELECT fingerprint, status FROM subscribers WHERE kind = 'application' AND fingerprint = ANY($2)`,
      [emails, rows.flatMap(({ fingerprint }) => fingerprint ?? [])],
    );
    const statuses = new Map(found.map(({ key, status }) => [key, status]));
    return rows.map(({ email, standing, fingerprint }) => {
      if (erased.has(email)) return statuses.has(fingerprint ?? '') ? 'known' : 'erased';
      if (standing === 'bounced' || standing === 'unsubscribed') return standing;
      const status = statuses.get(fingerprint ?? email);
      const lacksPlace = status === 'unconfirmed' && standing !== 'unconfirmed';
      if (status && !lacksPlace) return 'known';
      if (fingerprint) return 'applications';
      const reason = reasons.get(email);
      if (!reason) return 'added';
      return reason === 'bounce' ? 'bounced' : 'unsubscribed';
    });
  }

  /** New people take their places in the order given. An address may have one entry among the rows. */
  async write(transaction: EntityManager, rows: ImportRecord[], origin: Origin): Promise<RowOutcome[]> {
    await lockEveryone(transaction);
    const outcomes = await this.outcomesOf(transaction, rows);
    const isNew = (outcome?: RowOutcome): boolean => outcome === 'added' || outcome === 'applications';
    const fresh = rows.filter((_, at) => isNew(outcomes[at]));
    const inserted = await this.insert(transaction, fresh, origin);

    // Someone may have joined by themselves since `outcomesOf` looked.
    return rows.map(({ email, fingerprint }, at) => {
      const outcome = outcomes[at] ?? 'known';
      return isNew(outcome) && !inserted.has(fingerprint ?? email) ? 'known' : outcome;
    });
  }

  /** Gives the address of each entry that it made or gave a place, and the fingerprint of each application. */
  private async insert(
    transaction: EntityManager,
    rows: ImportRecord[],
    origin: Origin,
  ): Promise<Set<string>> {
    if (rows.length === 0) return new Set();
    const namings = new Map(
      rows.map((row) => [row.email, { email: row.email, name: row.name, keywords: keywordsOf(row) }]),
    );
    const people = new Map(
      (await this.people.findOrAdd(transaction, [...namings.values()])).map((person) => [
        person.email,
        person,
      ]),
    );
    const records = rows.map((row, rank) => {
      const wording = row.consentWording ?? (row.agreed ? origin.consent : '');
      return {
        ...row,
        rank,
        personId: people.get(row.email)?.id,
        wording,
        given: row.agreed && wording !== '',
      };
    });
    const inserted = await transaction.query<{ key: string }[]>(INSERT, [
      JSON.stringify(records),
      origin.importId,
      origin.importId ? operatorSources.imported : operatorSources.byHand,
    ]);
    await this.doNotMail.relink(
      transaction,
      rows.flatMap(({ email, fingerprint }) => (fingerprint ? email : [])),
    );
    const renamed = records.filter((row) => people.get(row.email)?.keywords !== keywordsOf(row));
    await this.names.refresh(
      transaction,
      renamed.flatMap(({ personId }) => personId ?? []),
    );
    return new Set(inserted.map(({ key }) => key));
  }
}

/** What `SubscriberNames` gives a person whose only record this is. */
const keywordsOf = ({ name, zip, metadata }: ImportRecord): string =>
  metadata ? `${name} ${metadata.restaurant_name} ${metadata.full_address}` : `${name} ${zip}`;

/**
 * - `listed` draws the places. Postgres sorts before it calls `nextval`, so they follow `rank`.
 * - `confirmed` gives a place to an entry that exists but was never confirmed. It keeps what was typed into it,
 *   and gets news only if its box was ticked as well.
 * - `inserted` adds the rest. A microsecond for each rank keeps the order of those with no place.
 * - `consented` records the consent of both.
 */
const INSERT = `
  WITH given AS (
    SELECT *, fingerprint IS NULL AS entry, fingerprint IS NULL AND standing <> 'unconfirmed' AS placed
    FROM json_to_recordset($1) AS given (
      rank int, "personId" uuid, email text, name text, zip text, plan text, standing text, source text,
      "joinedAt" timestamptz, "confirmedAt" timestamptz, "invitedAt" timestamptz,
      given boolean, wording text, "consentAt" timestamptz, metadata jsonb, fingerprint text)
  ), listed AS MATERIALIZED (
    SELECT *, gen_random_uuid() AS id,
      CASE WHEN placed THEN nextval('waitlist_place') END AS place,
      CASE WHEN entry THEN CASE WHEN standing IN ('invited', 'lapsed') THEN coalesce("invitedAt", now())
        WHEN standing = 'admitted' THEN "invitedAt" END END AS invited_at
    FROM given ORDER BY rank
  ), confirmed AS (
    UPDATE subscribers AS asked SET import_id = $2::uuid, status = standing, place = listed.place,
      confirmed_at = now(), invited_at = listed.invited_at, marketing_consent = marketing_consent AND given
    FROM listed WHERE placed AND asked.kind = 'waitlist' AND asked.status = 'unconfirmed' AND asked.email = listed.email
    RETURNING asked.id, asked.email AS key, marketing_consent, wording
  ), inserted AS (
    INSERT INTO subscribers (id, import_id, person_id, email, name, zip, preferred_plan, marketing_consent, source,
      metadata, fingerprint, kind, status, place, created_at, link_sent_at, confirmed_at, invited_at)
    SELECT id, $2::uuid, "personId", email, name, zip, plan, given, source, metadata, fingerprint,
      CASE WHEN entry THEN 'waitlist' ELSE 'application' END,
      CASE WHEN entry THEN standing ELSE 'waiting' END,
      place,
      coalesce("joinedAt", "confirmedAt", now()) + rank * interval '1 microsecond',
      CASE WHEN entry AND NOT placed THEN now() END,
      CASE WHEN placed THEN coalesce("confirmedAt", "joinedAt", now()) END,
      invited_at
    FROM listed WHERE coalesce(fingerprint, email) NOT IN (SELECT key FROM confirmed) ORDER BY rank
    ON CONFLICT DO NOTHING RETURNING id, coalesce(fingerprint, email) AS key
  ), consented AS (
    INSERT INTO consents (subscriber_id, topic, given, wording, source, at)
    SELECT id, CASE WHEN entry THEN 'news' ELSE 'partner-updates' END, given, wording, $3, least("consentAt", now())
    FROM listed WHERE wording <> '' AND (id IN (SELECT id FROM inserted)) IS TRUE
    UNION ALL SELECT id, 'news', true, wording, $3, now() FROM confirmed WHERE marketing_consent
  )
  SELECT key FROM inserted UNION ALL SELECT key FROM confirmed`;
