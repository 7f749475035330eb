import { Injectable } from '@nestjs/common';
import connectPgSimple from 'connect-pg-simple';
import session, { type SessionData } from 'express-session';
import type { Pool } from 'pg';
import { DataSource } from 'typeorm';
import { Log } from '../../config/log.js';
import { poolOf } from '../../database/connection.js';
import { LAST_RESTORE } from '../../database/restores/restore.entity.js';
import type { Viewer } from '../../web/viewer.js';

declare module 'express-session' {
  interface SessionData {
    accountId: string;
    passwordVersion: number;
    /** Such as "Firefox on Windows". */
    browser: string;
    /** The password was right, and the second factor is still to come. */
    awaitsCode: boolean;
    /** The session has been replaced, and may only post to this route again. See `Browsers.keepForRepeat`. */
    onlyRepeats: string;
    /** Looked up with the session on each request, and never stored. */
    found: { viewer: Viewer; expiresAt: number };
  }
}

/** How long a session lasts however busy it is, as SQL. Without it, a stolen cookie could be kept alive for good. */
const LIFETIME = `CASE role WHEN 'operator' THEN interval '7 days' ELSE interval '365 days' END`;

/** The sessions that count, each beside its account, as SQL. One that came out of a backup may have been ended since. */
export const LIVE_SESSIONS = `sessions JOIN accounts
  ON accounts.id = (sess ->> 'accountId')::uuid
  AND password_version = (sess ->> 'passwordVersion')::int
  AND expire > now()
  AND lifetime_from + ${LIFETIME} > now()
  AND sessions.created_at > ${LAST_RESTORE}`;

/** express-session's store in Postgres. */
@Injectable()
export class SessionStore extends connectPgSimple(session) {
  private readonly connections: Pool;

  constructor(
    database: DataSource,
    private readonly log: Log,
  ) {
    super({ pool: poolOf(database), tableName: 'sessions', pruneSessionInterval: false });
    this.connections = poolOf(database);
  }

  /** Reads the account in the same query, so a change of role or address holds from the next request. */
  override get(sid: string, done: (error: unknown, data?: SessionData) => void): void {
    this.connections
      .query<Viewer & { sess: SessionData; expire: Date }>(
        `SELECT sess, expire, accounts.id, person_id AS "personId", email, role,
           role = 'operator' AND totp_secret IS NULL AND (SELECT requires_second_factor FROM desk_rules)
             AS "needsSecondFactor"
         FROM ${LIVE_SESSIONS} WHERE sid = $1`,
        [sid],
      )
      .then(({ rows: [row] }) => {
        if (!row) return undefined;
        const { sess, expire, ...viewer } = row;
        return { ...sess, found: { viewer, expiresAt: expire.getTime() } };
      })
      .then((data) => done(null, data), done);
  }

  /** Only a new session is inserted. An upsert would bring back one that was revoked during the request. */
  override set(sid: string, data: SessionData, done: (error?: unknown) => void): void {
    if (!Object.hasOwn(data, 'found')) {
      super.set(sid, data, done);
      return;
    }
    super.touch(sid, data, (err?: unknown) => {
      if (err) this.log.warn('Could not extend a session', { err });
      done();
    });
  }

  /** express-session asks for this on every request. `Sessions` decides when a write is due. */
  override touch(_sid: string, _data: SessionData, done: () => void): void {
    done();
  }
}
