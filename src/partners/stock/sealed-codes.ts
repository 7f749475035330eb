import { DataKeyError, type DataKey } from '../../database/data-key.js';
import type { NewCode } from './codes.js';

/** What a preview carries to its confirmation. It travels encrypted in the page, so a preview stores nothing. */
export interface SealedCodes {
  partnerId: string;
  codes: NewCode[];
  damagedLines: number[];
}

/** Marks the text as a preview's, and as one partner's. */
const labelFor = (partnerId: string): string => `preview ${partnerId.toLowerCase()}\n`;

export const sealCodes = (dataKey: DataKey, list: SealedCodes): string =>
  dataKey.encrypt(labelFor(list.partnerId) + JSON.stringify(list));

/** Undefined when the text is damaged, or was sealed for another partner. */
export function unsealCodes(dataKey: DataKey, sealed: string, partnerId: string): SealedCodes | undefined {
  try {
    const text = dataKey.decrypt(sealed);
    const label = labelFor(partnerId);
    return text.startsWith(label) ? (JSON.parse(text.slice(label.length)) as SealedCodes) : undefined;
  } catch (error) {
    if (error instanceof DataKeyError && dataKey.isOpen) return undefined;
    throw error;
  }
}
