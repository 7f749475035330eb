import { promisify } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Request, RequestHandler, Response } from 'express';
import session, { type SessionData } from 'express-session';
import { DataSource } from 'typeorm';
import { Outage } from '../../club/errors.js';
import { retentionDays } from '../../club/retention.js';
import { Log } from '../../config/log.js';
import { Settings } from '../../config/settings.js';
import { Cookies } from '../../web/cookies.service.js';
import { Account } from '../account.entity.js';
import { browserName } from './browser-name.js';
import { SessionStore } from './session.store.js';

const MINUTE_MS = 60_000;

/** How long a session lasts without a request. */
const IDLE_MS = {
  member: retentionDays.session * 24 * 60 * MINUTE_MS,
  operator: 12 * 60 * MINUTE_MS,
  awaitingCode: 10 * MINUTE_MS,
};

/** A session in use is written no more often than this. */
const EXTEND_EVERY_MS = 5 * MINUTE_MS;

/** The session of the browser that is asking: who it is, signing it in, and signing it out. */
@Injectable()
export class Sessions {
  private readonly cookie: string;
  private expressSession?: RequestHandler;

  constructor(
    private readonly database: DataSource,
    private readonly store: SessionStore,
    private readonly cookies: Cookies,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {
    this.cookie = cookies.name('session');
  }

  /** Fills in `request.viewer`. It is middleware, since Express routers never meet Nest's guards. */
  readonly identify: RequestHandler = (request, response, next) => {
    if (!request.headers.cookie?.includes(`${this.cookie}=`)) {
      next();
      return;
    }
    void this.load(request, response)
      .then(() => this.recognize(request, response))
      .catch((err: unknown) => {
        this.log.warn('Could not look a session up', { err });
        request.viewerUnknown = true;
      })
      .then(() => next());
  };

  /** Signs the browser in, under a new id. Gives false when it is only let as far as the second factor. */
  async start(request: Request, response: Response, account: Account, gaveCode: boolean): Promise<boolean> {
    const awaitsCode = Boolean(account.totpSecret) && !gaveCode;
    await this.load(request, response);
    await promisify(request.session.regenerate.bind(request.session))();
    await this.fill(request, account, awaitsCode);
    return !awaitsCode;
  }

  /** Gives a new session to a browser whose own post ended its old one. What `Browsers.keepForRepeat` stored stays. */
  async replace(request: Request, account: Account): Promise<void> {
    request.sessionStore.generate(request);
    await this.fill(request, account, false);
  }

  async end(request: Request, response: Response): Promise<void> {
    if (request.viewerUnknown) throw new Outage();
    if (sessionOf(request)?.found) {
      await promisify(request.session.destroy.bind(request.session))();
    }
    this.clearCookie(response);
  }

  /** The account whose password this browser has given, and whose code it has not. */
  async awaitingCode(request: Request): Promise<Account | null> {
    if (request.viewerUnknown) throw new Outage();
    const { awaitsCode, accountId: id, passwordVersion } = sessionOf(request) ?? {};
    return awaitsCode ? this.database.manager.findOneBy(Account, { id, passwordVersion }) : null;
  }

  private async fill(request: Request, account: Account, awaitsCode: boolean): Promise<void> {
    Object.assign(request.session, {
      accountId: account.id,
      passwordVersion: account.passwordVersion,
      browser: browserName(request.headers['user-agent']),
      awaitsCode,
    });
    request.session.cookie.maxAge = IDLE_MS[awaitsCode ? 'awaitingCode' : account.role];
    try {
      await promisify(request.session.save.bind(request.session))();
    } catch (error) {
      // Otherwise express-session would send a cookie for the session that was never stored.
      Reflect.deleteProperty(request, 'session');
      throw error;
    }
  }

  private recognize(request: Request, response: Response): void {
    const { found, awaitsCode, onlyRepeats, cookie } = request.session;
    if (!found) {
      // A dead cookie would keep its browser from cached pages. A post may be about to set a new one.
      if (request.method === 'GET') this.clearCookie(response);
      return;
    }
    if (awaitsCode) return;
    if (onlyRepeats) {
      if (request.method === 'POST' && request.path === onlyRepeats) request.viewer = found.viewer;
      return;
    }
    request.viewer = found.viewer;
    const expiresAt = Date.now() + (cookie.originalMaxAge ?? 0);
    // A change to the session is what makes express-session save it and send its cookie again.
    if (expiresAt - found.expiresAt > EXTEND_EVERY_MS) found.expiresAt = expiresAt;
  }

  private async load(request: Request, response: Response): Promise<void> {
    // Made on first use: a command that serves no requests may have no secret.
    this.expressSession ??= session({
      name: this.cookie,
      secret: this.settings.secrets,
      store: this.store,
      resave: false,
      saveUninitialized: false,
      cookie: this.cookies.options,
    });
    // express-session would silently withhold a Secure cookie behind a proxy that TRUST_PROXY leaves out.
    if (this.settings.https) Object.defineProperty(request, 'secure', { value: true });
    // It also falls back on cookie-parser's unsigned cookies, and throws on one that was parsed as JSON.
    Reflect.deleteProperty(request.cookies, this.cookie);
    await promisify(this.expressSession)(request, response);
  }

  private clearCookie(response: Response): void {
    response.clearCookie(this.cookie, this.cookies.options);
  }
}

/** A request without the cookie has no session, whatever express-session's types say. */
const sessionOf = ({ session }: Partial<Request>): Partial<SessionData> | undefined => session;
