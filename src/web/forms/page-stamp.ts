import type { Request } from 'express';
import { STAMP_FIELDS, type PageStamp } from '../../../views/shell.js';

/** The stamp of the private page that a post came from. A post from an API client has none. */
export function stampOf({ body }: Request): PageStamp | undefined {
  const posted = (body ?? {}) as Record<string, unknown>;
  const [accountId, pageId] = [posted[STAMP_FIELDS.accountId], posted[STAMP_FIELDS.pageId]];
  return typeof accountId === 'string' && typeof pageId === 'string' ? { accountId, pageId } : undefined;
}
