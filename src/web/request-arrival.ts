import type { Request } from 'express';
import {
  arrivalFrom,
  arrivalIn,
  cleanRef,
  cleanSource,
  firstArrival,
  type Arrival,
} from '../club/arrival.js';

/** From the form's hidden fields, the request's own query, or, with scripts off, the page that it came from. */
export function arrivalOf(request: Request): Arrival {
  const { source, ref } = (request.body ?? {}) as Record<string, unknown>;
  const [, query] = /\?(.*)/s.exec(request.originalUrl) ?? [];
  return firstArrival(
    {
      source: typeof source === 'string' ? cleanSource(source) : '',
      ref: typeof ref === 'string' ? cleanRef(ref) : '',
    },
    arrivalIn(new URLSearchParams(query)),
    arrivalFrom(request.get('referer') ?? '', request.host),
  );
}
