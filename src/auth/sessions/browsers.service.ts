import { Injectable } from '@nestjs/common';
import { DataSource, LessThan, type EntityManager } from 'typeorm';
import { Pruning } from '../../database/pruning.service.js';
import type { Account } from '../account.entity.js';
import { Session } from './session.entity.js';
import { LIVE_SESSIONS } from './session.store.js';

interface SignedInBrowser {
  id: string;
  name: string;
  signedInAt: Date;
  /** To within the few minutes between a session's extensions. */
  activeAt: Date;
  isThisOne: boolean;
}

/** A post that ends its own session and is answered with a new one. */
export interface RepeatablePost {
  sid: string;
  path: string;
}

/** All the sessions of an account, which its pages call signed-in browsers. `Sessions` has the request's own. */
@Injectable()
export class Browsers {
  constructor(
    private readonly database: DataSource,
    pruning: Pruning,
  ) {
    pruning.add('expired sessions', () => database.manager.delete(Session, { expire: LessThan(new Date()) }));
  }

  /** The browser whose session is `sid` comes first, and then the most recently used. */
  of(accountId: string, sid = ''): Promise<SignedInBrowser[]> {
    return this.database.query(
      `SELECT sessions.id, sess ->> 'browser' AS name, sessions.created_at AS "signedInAt",
         expire - (sess #>> '{cookie,originalMaxAge}')::bigint * interval '1 ms' AS "activeAt",
         sid = $2 AS "isThisOne"
       FROM ${LIVE_SESSIONS}
       WHERE sess ->> 'accountId' = $1 AND sess ->> 'awaitsCode' = 'false'
       ORDER BY "isThisOne" DESC, "activeAt" DESC`,
      [accountId, sid],
    );
  }

  /**
   * After a double click or a lost answer, the browser never got its new cookie. So for two minutes the old one
   * can make that one post again, which takes the password, and can do nothing else.
   */
  async keepForRepeat(transaction: EntityManager, account: Account, post?: RepeatablePost): Promise<void> {
    if (!post) return;
    const { id: accountId, passwordVersion } = account;
    await transaction.query(
      `INSERT INTO sessions (sid, sess, expire) VALUES ($1, $2, now() + interval '2 minutes')`,
      [post.sid, { cookie: {}, accountId, passwordVersion, onlyRepeats: post.path }],
    );
  }

  async isKeptForRepeat(sid: string): Promise<boolean> {
    const rows = await this.database.query<unknown[]>(
      `SELECT FROM ${LIVE_SESSIONS} WHERE sid = $1 AND sess ->> 'onlyRepeats' IS NOT NULL`,
      [sid],
    );
    return rows.length > 0;
  }

  async signOutOne(accountId: string, id: string): Promise<void> {
    await this.database.query(`DELETE FROM sessions WHERE sess ->> 'accountId' = $1 AND id::text = $2`, [
      accountId,
      id,
    ]);
  }

  async signOutAll(
    accountId: string,
    {
      except = '',
      transaction = this.database.manager,
    }: { except?: string; transaction?: EntityManager } = {},
  ): Promise<void> {
    await transaction.query(`DELETE FROM sessions WHERE sess ->> 'accountId' = $1 AND sid <> $2`, [
      accountId,
      except,
    ]);
  }
}
