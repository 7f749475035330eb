import { createHash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../config/clock.js';
import { isPersonal } from '../cookies.service.js';

interface Copy {
  status: number;
  headers: string[];
  body: Buffer;
}

interface Kept {
  until: number;
  etag: string;
  /** Missing while the page is still being compressed. */
  copies?: Record<'br' | 'gzip' | 'plain' | 'unchanged', Copy>;
}

/** Keeps the answers to shared pages, and repeats them before a request reaches Express. */
@Injectable()
export class PageCache {
  /** By route, since the process started. */
  readonly hits = new Map<string, number>();
  private readonly pages = new Map<string, Kept>();
  private readonly due: [ServerResponse, Copy][] = [];

  constructor(private readonly clock: Clock) {}

  /** Gives false when the request is one for the app. */
  answer({ method, url = '', headers }: IncomingMessage, response: ServerResponse): boolean {
    if (method !== 'GET' && method !== 'HEAD') return false;
    const query = url.indexOf('?');
    const path = query < 0 ? url : url.slice(0, query);
    const page = this.pages.get(path);
    if (!page?.copies || page.until <= this.clock.now().getTime() || isPersonal(headers.cookie)) return false;

    const unchanged = headers['if-none-match']?.includes(page.etag);
    const copy = page.copies[unchanged ? 'unchanged' : encodingFor(headers['accept-encoding'])];
    if (this.due.push([response, copy]) === 1) setImmediate(this.sendDue);
    this.hits.set(path, (this.hits.get(path) ?? 0) + 1);
    return true;
  }

  /**
   * Under load, reading all that has arrived and then writing all the answers takes a fifth less CPU than alternating.
   * It must be in the same turn of the event loop: in the next, Node hangs up on a client that has stopped sending.
   */
  private readonly sendDue = (): void => {
    for (const [response, { status, headers, body }] of this.due.splice(0)) {
      response.writeHead(status, headers).end(body);
    }
  };

  /** Marks `response` as one that may be stored, and keeps it. The key is a route, so no client can add keys. */
  keep(route: string, response: ServerResponse, html: string, until: Date): void {
    const etag = `"${createHash('sha256').update(html).digest('base64url').slice(0, 22)}"`;
    response.setHeader('ETag', `W/${etag}`);
    response.setHeader('Cache-Control', 'no-cache');
    response.setHeader('Vary', 'Accept-Encoding, Cookie');

    const known = this.pages.get(route);
    if (known && known.until >= until.getTime()) return;
    const page: Kept = { until: until.getTime(), etag };
    this.pages.set(route, page);
    copiesOf(Buffer.from(html), response.getHeaders()).then(
      (copies) => (page.copies = copies),
      () => this.pages.delete(route),
    );
  }
}

function encodingFor(accepted: string | undefined): 'br' | 'gzip' | 'plain' {
  if (!accepted) return 'plain';
  if (/\bbr\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(accepted)) return 'br';
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/.test(accepted) ? 'gzip' : 'plain';
}

async function copiesOf(plain: Buffer, all: OutgoingHttpHeaders): Promise<Kept['copies']> {
  const shared = Object.entries(all)
    .filter(([name]) => !['x-request-id', 'set-cookie'].includes(name))
    .flatMap(([name, value]) => [name, String(value)]);
  const copy = (body: Buffer, ...more: string[]): Copy => ({
    status: 200,
    body,
    headers: [...shared, 'content-length', String(body.length), ...more],
  });
  return {
    plain: copy(plain),
    gzip: copy(await promisify(gzip)(plain, { level: 9 }), 'content-encoding', 'gzip'),
    br: copy(await promisify(brotliCompress)(plain), 'content-encoding', 'br'),
    unchanged: { status: 304, headers: shared, body: Buffer.alloc(0) },
  };
}
