import { Injectable } from '@nestjs/common';
import type { CookieOptions, Request, Response } from 'express';
import type { FormDone } from '../../views/shell.js';
import type { Toast } from '../club/toasts.js';
import { Settings } from '../config/settings.js';

/** A message carried across a redirect, and shown once. */
interface Flash {
  toast?: Toast;
  form?: FormDone;
}

/** The short-lived signed cookies. The session's cookie is express-session's, and only named here. */
interface Signed {
  flash: Flash;
  /** The private page that was asked for before signing in. */
  return: string;
  /** Marks the browser that a sign-up came from. */
  signup: string;
  /** Marks the browser that opened an invitation to be a counter. */
  invited: string;
}

const SECONDS: Record<keyof Signed, number> = { flash: 60, return: 3600, signup: 2 * 86_400, invited: 3600 };

/** Whether a Cookie header makes a page personal. Other cookies don't keep a visitor from the cache. */
export const isPersonal = (header: string | undefined): boolean =>
  header !== undefined && /ct_(session|flash)=/.test(header);

@Injectable()
export class Cookies {
  readonly options: CookieOptions;

  constructor(private readonly settings: Settings) {
    this.options = { httpOnly: true, sameSite: 'lax', secure: settings.https, path: '/' };
  }

  /** Under HTTPS the prefix keeps a sibling domain from planting the cookie. */
  name(cookie: string): string {
    return `${this.settings.https ? '__Host-' : ''}ct_${cookie}`;
  }

  set<Key extends keyof Signed>(response: Response, cookie: Key, value: Signed[Key]): void {
    response.cookie(this.name(cookie), value, {
      ...this.options,
      signed: true,
      maxAge: SECONDS[cookie] * 1000,
    });
  }

  /** Reads a cookie and clears it, so that it is used once. */
  take<Key extends keyof Signed>(request: Request, response: Response, cookie: Key): Signed[Key] | undefined {
    const name = this.name(cookie);
    if (!request.headers.cookie?.includes(`${name}=`)) return undefined;
    response.clearCookie(name, this.options);
    return this.read(request, cookie);
  }

  read<Key extends keyof Signed>(request: Request, cookie: Key): Signed[Key] | undefined {
    // cookie-parser gives false for a bad signature.
    const signed = request.signedCookies as Record<string, Signed[Key] | false | undefined>;
    return signed[this.name(cookie)] || undefined;
  }
}
