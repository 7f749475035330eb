import { randomUUID } from 'node:crypto';
import type { PageProps } from '../../../../views/pages/index.js';
import { until } from '../../../support/until.js';
import { dollarsOf, money } from '../audit/trade.js';
import { propsIn } from '../client.js';

/** The form under "Good for". */
export interface OpenCard {
  id: string;
  key: string;
  leftCents: number;
}

interface Answer {
  isGood: boolean;
  message: string;
  location: string;
}

/** A partner's phone, which keeps to one web process. Unlike a `Client`, it takes the first answer that it gets. */
export class Phone {
  private readonly cookies = new Map<string, string>();

  constructor(private readonly site: string) {}

  /** Opens an invitation's link, and presses its button. */
  async accept(link: URL): Promise<void> {
    await (await this.send(link.pathname + link.search)).arrayBuffer();
    await this.post(link.pathname, { token: link.searchParams.get('token') ?? '' });
  }

  /** Types a code, and gives the words that come back. A good card opens. */
  async type(code: string): Promise<{ told: string; open?: OpenCard }> {
    const { isGood, message, location } = await this.post('/counter/card', { code });
    if (!isGood) return { told: message };
    const page = propsIn(await (await this.send(location)).text()) as PageProps<'counter/card'>;
    const leftCents = page.card?.balanceCents ?? NaN;
    return {
      told: `Good for ${money(leftCents)}.`,
      open: { id: page.cardId, key: page.repeatKey, leftCents },
    };
  }

  /** Presses Take. `path` is the redemption's, if there was one. */
  async take(
    { id, key = randomUUID() }: { id: string; key?: string },
    cents: number,
  ): Promise<{ told: string; path?: string }> {
    const { isGood, message, location } = await this.post('/counter/redemptions', {
      card: id,
      key,
      amount: dollarsOf(cents),
    });
    return { told: message, path: isGood ? location : undefined };
  }

  async undo(path: string): Promise<void> {
    await this.post(`${path}/undo`, {});
  }

  private async post(path: string, form: Record<string, string>): Promise<Answer> {
    const response = await this.send(path, new URLSearchParams(form));
    return { ...((await response.json()) as Omit<Answer, 'isGood'>), isGood: response.ok };
  }

  private async send(path: string, body?: URLSearchParams): Promise<Response> {
    const headers = {
      Cookie: [...this.cookies.values()].join('; '),
      Accept: body ? 'application/json' : 'text/html',
    };
    let response = Response.error();
    // A connection that was kept open may be to a process that has since been killed.
    await until(`an answer from ${path}`, async () => {
      const request = { method: body ? 'POST' : 'GET', headers, body, redirect: 'manual' } as const;
      response = await fetch(this.site + path, request).catch(() => Response.error());
      return response.status !== 0;
    });
    for (const cookie of response.headers.getSetCookie())
      this.cookies.set(cookie.slice(0, cookie.indexOf('=')), cookie.slice(0, cookie.indexOf(';')));
    return response;
  }
}
