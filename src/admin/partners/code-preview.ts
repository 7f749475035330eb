import type { CodePreview, PreviewRow } from '../../../views/components/desk/partners/previewed-cards.js';
import { counted } from '../../club/counted.js';
import type { TablePreview } from '../../club/table-preview.js';
import type { CodeStatus, Comparison } from '../../partners/stock/batches.service.js';
import type { NewCode } from '../../partners/stock/codes.js';
import type { CodeList } from '../../partners/stock/read-codes.js';
import { LEAST_DAYS_LEFT } from '../../partners/stock/stock.service.js';
import { wrongListWarning } from './list-outcome.js';
import { shortDay } from './partner-views.js';

const DAY = 24 * 60 * 60 * 1000;

/** Of each kind of line, the preview lists this many. */
const LISTED = { new: 100, repeated: 20, leftOut: 100 };

/** Enough of a code to recognize it by, and too little to spend. */
function masked(code: string): string {
  const characters = Array.from(code);
  const shown = Math.min(4, Math.floor(characters.length / 3));
  return `••••${characters.slice(characters.length - shown).join('')}`;
}

export function previewOf(list: CodeList, { statuses, alsoWith }: Comparison, today: string): CodePreview {
  const lines = list.codes.map((code, index) => ({ ...code, index, status: statuses[index] ?? 'new' }));
  const fresh = lines.filter(({ status }) => status === 'new');
  const repeats = lines.filter(({ status }) => status !== 'new');
  const row = (card: NewCode & { line: number; index: number; status: CodeStatus }): PreviewRow => ({
    id: String(card.index),
    line: card.line,
    status: card.status,
    valueCents: card.valueCents,
    expiresOn: shortDay(card.expiresOn),
    ...(card.status === 'new'
      ? { code: card.code, pin: card.pin, link: card.link }
      : { code: masked(card.code || (card.link ?? '')) }),
  });
  // A sign-off or a total comes last, so the end of a long list is shown too.
  const listed = fresh.filter((_, at) => at < LISTED.new - 10 || at >= fresh.length - 10);
  const stored = repeats.filter(({ status }) => status !== 'twice');
  return {
    fresh: { count: fresh.length, rows: listed.map(row) },
    freshCents: fresh.reduce((sum, { valueCents }) => sum + valueCents, 0),
    repeats: { count: repeats.length, rows: repeats.slice(0, LISTED.repeated).map(row) },
    withdrawn: repeats.filter(({ status }) => status === 'withdrawn').length,
    leftOut: {
      count: list.leftOut.length,
      rows: list.leftOut
        .slice(0, LISTED.leftOut)
        .map(({ line, text, reason }, at) => ({ id: String(at), line, text, reason })),
    },
    preview: hiding(stored, list.preview),
    lacksValue: list.lacksValue,
    recalled: list.recalled,
    warning: [wrongListWarning(alsoWith), shortDatedWarning(fresh, today)].filter(Boolean).join(' '),
  };
}

function shortDatedWarning(cards: NewCode[], today: string): string | undefined {
  const earliest = new Date(Date.parse(today) + LEAST_DAYS_LEFT * DAY).toISOString().slice(0, 10);
  const { length } = cards.filter(({ expiresOn }) => expiresOn && expiresOn < earliest);
  if (length === 0) return undefined;
  return `${counted(length, 'card')} will never be sent, with under ${LEAST_DAYS_LEFT} days left.`;
}

/** Samples come from a list's first rows. Those may hold a stored card, which shows only on a recorded look. */
function hiding(stored: NewCode[], preview: TablePreview): TablePreview {
  const secrets = stored
    .slice(0, 50)
    .flatMap(({ code, pin, link }) => [code, pin, link].flatMap((one) => one || []));
  const hideCell = (cell: string): string => {
    const isCut = cell.endsWith('…') && cell.length > 1;
    const secret = secrets.find(
      (one) => (isCut && one.startsWith(cell.slice(0, -1))) || ` ${cell} `.includes(` ${one} `),
    );
    return secret ? masked(secret) : cell;
  };
  const hide = (text: string): string => text.replace(/(?<=^|[,:] )[^ ].*?(?=[,:] |$)/g, hideCell);
  return {
    ...preview,
    choices: preview.choices.map((choice) => ({
      ...choice,
      samples: choice.samples.map(hide),
      options: choice.options.map(({ value, words }) => ({
        value,
        words: choice.name === 'headings' ? hide(words) : words,
      })),
    })),
  };
}
