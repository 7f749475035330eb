import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { retentionDays } from '../../club/retention.js';
import { Cookies } from '../../web/cookies.service.js';
import { Phones, type Phone } from './phones.service.js';

/** The cookie that makes a browser a counter. It is not signed, so a change of SESSION_SECRET leaves counters working. */
@Injectable()
export class PhoneCookie {
  private readonly name: string;

  constructor(
    private readonly phones: Phones,
    private readonly cookies: Cookies,
  ) {
    this.name = cookies.name('counter');
  }

  async phoneOf(request: Request): Promise<Phone | undefined> {
    const token = this.tokenOf(request);
    return token ? this.phones.recognize(token) : undefined;
  }

  set(response: Response, token: string): void {
    response.cookie(this.name, token, {
      ...this.cookies.options,
      maxAge: retentionDays.counter * 86_400_000,
    });
  }

  renew(request: Request, response: Response): void {
    this.set(response, this.tokenOf(request));
  }

  private tokenOf({ cookies }: Request): string {
    const token = (cookies as Record<string, unknown>)[this.name];
    return typeof token === 'string' ? token : '';
  }
}
