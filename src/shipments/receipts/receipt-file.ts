import { decoderFor } from '../../config/text-decoder.js';
import type { DataKey } from '../../database/data-key.js';
import { matchesSecret } from '../../web/secrets.js';

// Operators keep these files in their mailboxes, so every later release must read this format.

export interface ReceiptPackage {
  id: string;
  month: string;
  madeAt: string;
  personId: string | null;
  /** A digest of the address, which finds someone whom the club has had to add again. */
  holder: string | null;
  /** Each code by its digest, which finds it also when it has had to be added again. */
  cards: {
    code: string;
    replaces?: string | null;
    /** For a replacement that was lowered to what was left on the old card: by how many cents. */
    carried?: number;
  }[];
}

export interface ReceiptContents {
  id: string;
  number: number;
  previousId: string | null;
  issuedAt: string;
  packages: ReceiptPackage[];
}

export const holderDigest = (dataKey: DataKey, email: string): string =>
  dataKey.digest('receipt-holder', email);

/** By the data key, which is this club's alone and outlasts a change of SESSION_SECRET. */
const signatureOf = (dataKey: DataKey, receipt: unknown): string =>
  dataKey.digest('receipt', JSON.stringify([receipt]));

export const writeReceipt = (dataKey: DataKey, receipt: ReceiptContents): string =>
  JSON.stringify({ receipt, signature: signatureOf(dataKey, receipt) }, null, 1);

/** Undefined unless this club wrote it. Spacing and line endings may have changed on the way. */
export function readReceipt(dataKey: DataKey, bytes: Uint8Array): ReceiptContents | undefined {
  dataKey.requireOpen();
  try {
    const file = JSON.parse(decoderFor(bytes).decode(bytes)) as {
      receipt: ReceiptContents;
      signature: string;
    };
    return matchesSecret(file.signature, signatureOf(dataKey, file.receipt)) ? file.receipt : undefined;
  } catch {
    return undefined;
  }
}
