import type { Request } from 'express';
import { SignedOut } from '../club/errors.js';
import { requireSameAccount } from '../web/access.guard.js';
import { stampOf } from '../web/forms/page-stamp.js';
import { fingerprint } from '../web/forms/seen.js';
import { referrerOf } from '../web/route.js';
import type { Viewer } from '../web/viewer.js';

export interface DeskRequest {
  operator: Viewer;
  /** The route's `:id`. */
  id?: string;
  /** The desk page that the operator came from, with its filters. */
  back: string;
  /** An idempotency key: equal for two posts only when one loading of a page sent the very same thing twice. */
  postKey?: string;
  /** The fields in which the operator wrote freely, each with its text. */
  prose: [string, string][];
}

const PROSE_FIELDS = ['notes', 'note', 'reason', 'message', 'subject', 'body', 'answer', 'blurb', 'howToUse'];

export function deskRequestOf(request: Request): DeskRequest {
  if (!request.viewer) throw new SignedOut();
  // The guard checks this too, but runs before an upload's fields have been parsed.
  requireSameAccount(request, request.viewer.id);
  const referrer = referrerOf(request) ?? '';
  return {
    operator: request.viewer,
    id: request.params.id as string | undefined,
    back: /^\/admin(\/|\?|$)/.test(referrer) ? referrer : '/admin',
    postKey: stampOf(request) && fingerprint(request.originalUrl, postedText(request), uploadSize(request)),
    prose: proseOf(request),
  };
}

const proseOf = ({ body }: Request): [string, string][] =>
  Object.entries((body ?? {}) as Record<string, unknown>).filter(
    (field): field is [string, string] => PROSE_FIELDS.includes(field[0]) && typeof field[1] === 'string',
  );

/** A file is not among the fields, so its size stands in for it in the key. */
const uploadSize = (request: Request): string | undefined =>
  request.is('multipart') ? request.headers['content-length'] : undefined;

/** Forms are flat, so anything nested is left out unread. */
const postedText = ({ body }: Request): unknown[] =>
  Object.entries(body as Record<string, unknown>).map(([name, value]) => [
    name,
    [value].flat().filter((part) => typeof part !== 'object'),
  ]);
