import type { CodePreview, PreviewRow } from '../../../views/pages/admin/partners/preview.page.js';
import { counted } from '../../club/counted.js';
import { failure, success, type Toast } from '../../club/toasts.js';
import type { AddedBatch, CodeStatus, Comparison } from '../../partners/stock/batches.service.js';
import type { CodeList } from '../../partners/stock/read-codes.js';
import { dayInWords } from './partner-views.js';

/** Of each kind of line, the preview lists this many. */
const LISTED = { new: 5, repeated: 20, damaged: 50 };

const FIELD_NAMES = {
  code: 'the code',
  pin: 'the PIN',
  link: 'a link',
  expiry: 'the last day',
  value: 'the value',
};

/** Enough of a code to recognize it by, and too little to spend. */
function masked(code: string): string {
  const characters = Array.from(code);
  const shown = Math.min(4, Math.floor(characters.length / 3));
  return `••••${characters.slice(characters.length - shown).join('')}`;
}

export function previewOf(list: CodeList, { statuses, alsoWith }: Comparison): CodePreview {
  const lines = list.codes.map((code, index) => ({ ...code, status: statuses[index] ?? 'new' }));
  const fresh = lines.filter(({ status }) => status === 'new');
  const repeats = lines.filter(({ status }) => status !== 'new');
  const row = (code: CodeList['codes'][number] & { status: CodeStatus }): PreviewRow => ({
    id: String(code.line),
    hint: masked(code.code),
    valueCents: code.valueCents,
    extras: [code.pin && 'PIN', code.link && 'link'].filter(Boolean).join(', '),
    expiresOn: dayInWords(code.expiresOn),
    status: code.status,
  });
  return {
    fresh: { count: fresh.length, rows: fresh.slice(0, LISTED.new).map(row) },
    freshCents: fresh.reduce((sum, { valueCents }) => sum + valueCents, 0),
    repeats: { count: repeats.length, rows: repeats.slice(0, LISTED.repeated).map(row) },
    withdrawn: repeats.filter(({ status }) => status === 'withdrawn').length,
    damaged: {
      count: list.damaged.length,
      rows: list.damaged.slice(0, LISTED.damaged).map(({ line, reason }) => ({ id: String(line), reason })),
    },
    reading: readingOf(list),
    warning: wrongListWarning(alsoWith),
  };
}

/** How the columns were understood, for the operator to check. */
function readingOf({ columns, headingLine, dateOrder }: CodeList): string {
  const fields = (Object.keys(FIELD_NAMES) as (keyof typeof FIELD_NAMES)[])
    .filter((field) => field in columns)
    .map((field) => `column ${(columns[field] ?? 0) + 1} as ${FIELD_NAMES[field]}`);
  return [
    headingLine && `Line ${headingLine} holds the headings.`,
    `We read ${new Intl.ListFormat('en-US').format(fields)}.`,
    'expiry' in columns && `A date like 01/02 is ${dateOrder === 'day-first' ? '1 February' : 'January 2'}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

const wrongListWarning = ([other]: string[]): string | undefined =>
  other &&
  `Codes that ${other} has already are skipped, so that none is sent twice. If they are this partner’s, withdraw them there first.`;

/** The toast after adding codes. `offered` counts the readable ones, repeats included. */
export function outcomeOf({ added, alsoWith }: AddedBatch, offered: number, damagedLines: number[]): Toast {
  const lines = damagedLines.slice(0, 5).join(', ') + (damagedLines.length > 5 ? '…' : '');
  const text = [
    `Added ${counted(added, 'code')}.`,
    offered > added && `Skipped ${counted(offered - added, 'repeat')}.`,
    lines && `Left out ${counted(damagedLines.length, 'damaged line')} (${lines}).`,
    wrongListWarning(alsoWith),
  ]
    .filter(Boolean)
    .join(' ');
  if (lines || alsoWith.length > 0) return failure('Some lines were left out', text);
  return success(added > 0 ? 'Done' : 'Nothing new', text);
}
