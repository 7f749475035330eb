import { counted } from '../../club/counted.js';
import { failure, success, type Toast } from '../../club/toasts.js';
import type { AddedBatch } from '../../partners/stock/batches.service.js';
import type { LeftOutKind } from '../../partners/stock/lists/entries.js';
import type { CodeList } from '../../partners/stock/read-codes.js';

/** Of each kind, a message names this many lines. It has to fit in a cookie. */
const LINES_NAMED = 30;

const LEFT_OUT: Record<LeftOutKind, [one: string, many?: string]> = {
  damaged: ['damaged line'],
  doubtful: ['doubtful line'],
  used: ['used or void card'],
  expired: ['expired card'],
  text: ['line with no code', 'lines with no code'],
};

export const wrongListWarning = ([other]: string[]): string | undefined =>
  other &&
  `Codes that ${other} has already are skipped, so that none is sent twice. If they are this partner’s, withdraw them there first.`;

/** The toast after adding codes. */
export function outcomeOf({ added, alsoWith }: AddedBatch, { codes, leftOut }: CodeList): Toast {
  const omitted = Object.entries(LEFT_OUT).flatMap(([kind, words]) => {
    const lines = leftOut.filter((one) => one.kind === kind).map(({ line }) => line);
    const named = lines.slice(0, LINES_NAMED).join(', ') + (lines.length > LINES_NAMED ? '…' : '');
    return lines.length > 0 ? `${counted(lines.length, ...words)} (${named})` : [];
  });
  const text = [
    `Added ${counted(added, 'code')}.`,
    codes.length > added && `Skipped ${counted(codes.length - added, 'repeat')}.`,
    omitted.length > 0 && `Left out ${new Intl.ListFormat('en-US').format(omitted)}.`,
    wrongListWarning(alsoWith),
  ]
    .filter(Boolean)
    .join(' ');
  if (leftOut.some(({ kind }) => kind !== 'text') || alsoWith.length > 0)
    return failure('Some lines were left out', text);
  return success(added > 0 ? 'Done' : 'Nothing new', text);
}
