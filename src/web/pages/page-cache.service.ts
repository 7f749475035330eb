import { createHash } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import Negotiator from 'negotiator';
import { Clock } from '../../config/clock.js';
import { CurrentOffer } from '../../offer/current-offer.service.js';
import { isPersonal } from '../cookies.service.js';

type Encoding = 'br' | 'gzip' | 'identity';

/** Smallest first. */
const ENCODINGS: Encoding[] = ['br', 'gzip', 'identity'];

interface Copy {
  status: number;
  headers: string[];
  body: Buffer;
}

interface CachedPage {
  until: number;
  etag: string;
  /** Missing while the page is still being compressed. */
  copies?: Record<Encoding | 'notModified', Copy>;
}

/** Caches the responses of shared pages, and serves them before a request reaches Express. */
@Injectable()
export class PageCache {
  /** By route, since the process started. */
  readonly hits = new Map<string, number>();
  private readonly pages = new Map<string, CachedPage>();
  private readonly batch: [ServerResponse, Copy][] = [];

  constructor(
    private readonly clock: Clock,
    offer: CurrentOffer,
  ) {
    offer.onChange(() => this.clear());
  }

  /** Returns false on a cache miss, which the app must answer. */
  answer(request: IncomingMessage, response: ServerResponse): boolean {
    const { method, url = '', headers } = request;
    if (method !== 'GET' && method !== 'HEAD') return false;
    const query = url.indexOf('?');
    const path = query < 0 ? url : url.slice(0, query);
    const page = this.pages.get(path);
    if (!page?.copies || page.until <= this.clock.now().getTime() || isPersonal(headers.cookie)) return false;

    const known = headers['if-none-match'];
    const unchanged = known === '*' || known?.includes(page.etag);
    const copy = page.copies[unchanged ? 'notModified' : encodingFor(request)];
    if (this.batch.push([response, copy]) === 1) setImmediate(this.sendBatch);
    this.hits.set(path, (this.hits.get(path) ?? 0) + 1);
    return true;
  }

  /**
   * Responses are batched per event-loop turn, which takes less CPU under load than alternating reads and writes.
   * They cannot wait for the next turn: by then Node has closed the connection of a client that half-closed it.
   */
  private readonly sendBatch = (): void => {
    for (const [response, { status, headers, body }] of this.batch.splice(0)) {
      response.writeHead(status, headers).end(body);
    }
  };

  /** For when what the shared pages show has changed. */
  clear(): void {
    this.pages.clear();
  }

  /** Marks `response` as cacheable, and stores it. The key is a route, so no client can add keys. */
  store(route: string, response: ServerResponse, html: string, until: Date): void {
    const etag = `"${createHash('sha256').update(html).digest('base64url').slice(0, 22)}"`;
    response.setHeader('ETag', `W/${etag}`);
    response.setHeader('Cache-Control', 'no-cache');
    response.setHeader('Vary', 'Accept-Encoding, Cookie');

    const known = this.pages.get(route);
    if (known && known.until >= until.getTime()) return;
    const page: CachedPage = { until: until.getTime(), etag };
    this.pages.set(route, page);
    copiesOf(Buffer.from(html), response.getHeaders()).then(
      (copies) => (page.copies = copies),
      () => this.pages.delete(route),
    );
  }
}

/** The smallest encoding that the client accepts. */
function encodingFor(request: IncomingMessage): Encoding {
  const accepted = new Negotiator(request).encodings(ENCODINGS);
  return ENCODINGS.find((encoding) => accepted.includes(encoding)) ?? 'identity';
}

async function copiesOf(plain: Buffer, all: OutgoingHttpHeaders): Promise<CachedPage['copies']> {
  const headersWithout = (...unwanted: string[]): string[] =>
    Object.entries(all)
      .filter(([name]) => !['x-request-id', 'set-cookie', ...unwanted].includes(name))
      .flatMap(([name, value]) => [name, String(value)]);
  const copy = (body: Buffer, ...more: string[]): Copy => ({
    status: 200,
    body,
    headers: [...headersWithout(), 'content-length', String(body.length), ...more],
  });
  return {
    identity: copy(plain),
    gzip: copy(await promisify(gzip)(plain, { level: 9 }), 'content-encoding', 'gzip'),
    br: copy(await promisify(brotliCompress)(plain), 'content-encoding', 'br'),
    // RFC 9110: a 304 does not describe the body that it leaves out.
    notModified: { status: 304, headers: headersWithout('content-type'), body: Buffer.alloc(0) },
  };
}
