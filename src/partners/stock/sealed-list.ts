import { createHash } from 'node:crypto';
import { deflateSync, inflateSync } from 'node:zlib';
import type { TableAnswers } from '../../club/table-preview.js';
import { DataKeyError, type DataKey } from '../../database/data-key.js';
import type { OfferedTerms } from '../costs/batch-costs.service.js';
import type { CodeList } from './read-codes.js';

/** A partner's list, pasted or as a file, with all that the operator has said about it. */
export interface OfferedList {
  source: string | Buffer;
  valueCents?: number;
  expiresOn?: string;
  costs?: OfferedTerms;
  answers: TableAnswers;
}

/** What a preview carries to the next. It travels encrypted in the page, so a preview stores nothing. */
export interface ShownList extends OfferedList {
  fingerprint: string;
}

type Packed = Omit<ShownList, 'source'> & { source: string; isText: boolean };

/** The same for two readings only if they give the same cards. */
export const fingerprintOf = ({ codes }: CodeList): string =>
  createHash('sha256').update(JSON.stringify(codes)).digest('base64url');

/** Marks the text as a preview's, and as one partner's. */
const labelFor = (partnerId: string): string => `list ${partnerId.toLowerCase()}\n`;

export function sealList(dataKey: DataKey, { source, ...said }: ShownList, partnerId: string): string {
  const bytes = deflateSync(source, { level: 1 });
  const packed: Packed = { ...said, source: bytes.toString('base64'), isText: typeof source === 'string' };
  return dataKey.encrypt(labelFor(partnerId) + JSON.stringify(packed));
}

/** Undefined when the text is damaged, or was sealed for another partner. */
export function unsealList(dataKey: DataKey, sealed: string, partnerId: string): ShownList | undefined {
  try {
    const text = dataKey.decrypt(sealed);
    const label = labelFor(partnerId);
    if (!text.startsWith(label)) return undefined;
    const { source, isText, ...said } = JSON.parse(text.slice(label.length)) as Packed;
    const bytes = inflateSync(Buffer.from(source, 'base64'));
    return { ...said, source: isText ? bytes.toString() : bytes };
  } catch (error) {
    if (error instanceof DataKeyError && dataKey.isOpen) return undefined;
    throw error;
  }
}
