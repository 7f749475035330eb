import type { ImportColumns, ImportField } from '../../club/import-fields.js';
import { readDate, type DateOrder } from '../../tables/dates.js';
import type { TableRow } from '../../tables/table.js';
import { readEmail, readPlan, readStanding, readYesOrNo, readZip, withoutFormulaGuard } from './cells.js';

/** How a list's rows are read. The operator can change `columns` and `dateOrder`. */
export interface Layout {
  /** The line of the headings, or 0 when there are none. The lines above it are titles. */
  headerLine: number;
  /** One for each column. Empty where the file gives none. */
  headings: string[];
  columns: ImportColumns;
  dateOrder: DateOrder;
}

const MOST_COLUMNS = 200;

/**
 * Headings that mean a field whatever their column holds, in lower case with only letters and digits.
 * An earlier one wins. They include those of Mailchimp, Substack, Ghost, Google Forms and the desk's export.
 */
const HEADINGS: Record<ImportField, string[]> = {
  email: ['email', 'emailaddress', 'mail', 'youremail'],
  name: ['name', 'fullname', 'yourname', 'contactname', 'displayname'],
  firstName: ['firstname', 'fname', 'first', 'givenname'],
  lastName: ['lastname', 'lname', 'last', 'surname', 'familyname'],
  zip: ['zip', 'zipcode', 'postalcode', 'postcode'],
  plan: ['preferredplan'],
  joinedAt: [
    ...['joinedportlandtime', 'joined', 'datejoined', 'timestamp', 'optintime', 'createdat', 'created'],
    ...['startdate', 'subscriptiondate', 'subscribedat', 'signupdate', 'signedup', 'dateadded', 'date'],
  ],
  source: ['source', 'utmsource', 'subscriptionsourcefree'],
  news: ['marketingconsent', 'agreedtonewsyesorno', 'acceptsmarketing', 'acceptsemailmarketing'],
  subscribed: ['subscribedtoemails', 'stillsubscribedyesorno'],
  unsubscribed: [
    'unsubtime',
    'emaildisabled',
    'unsubscribed',
    'unsubscribedat',
    'optout',
    'optedout',
    'donotemail',
    'deletedat',
  ],
  bounced: ['cleantime', 'bounced', 'bouncedat', 'cleaned'],
  status: [],
  place: ['placeinline'],
  confirmedAt: ['confirmedportlandtime', 'dateconfirmed', 'confirmtime', 'confirmedat'],
  invitedAt: ['invitedportlandtime', 'dateinvited', 'invitedat'],
  consentAt: ['consentlastchangedportlandtime', 'dateofconsent'],
  consentWording: ['consentwording'],
  restaurant: ['metadata'],
};

const isDate = (cell: string): boolean => !!(readDate(cell, 'month-first') ?? readDate(cell, 'day-first'));
const isWords = (cell: string): boolean => /^\p{L}[^@\d]*$/u.test(cell) && readYesOrNo(cell) === undefined;
const isYesOrNo = (cell: string): boolean => readYesOrNo(cell) !== undefined;
const isMark = (cell: string): boolean => isYesOrNo(cell) || isDate(cell);

const LEAVING = /\bunsubscribe|\bopt(ed)? out\b|\bdo not (e ?mail|contact)/;

/** Words in a longer heading, such as a form's question. They count only when the column's cells fit. */
const HINTS: [ImportField, heading: RegExp, fits: (cell: string) => unknown][] = [
  ['unsubscribed', LEAVING, isMark],
  ['bounced', /^(hard |email )?bounced?( date| time| on)?$/, isMark],
  ['subscribed', /^subscribed$/, isYesOrNo],
  ['news', /\b(news|newsletter|consent|marketing|updates|opt ?in|subscribe|e ?mail (me|you))\b/, isYesOrNo],
  ['name', /\bfirst and last name\b/, isWords],
  ['firstName', /\bfirst name\b/, isWords],
  ['lastName', /\b(last name|surname)\b/, isWords],
  ['name', /\b(your|full|customer|contact|subscriber) name\b|^name\b/, isWords],
  ['zip', /\b(zip|zipcode|postal|postcode)\b/, readZip],
  ['plan', /\bplan\b/, readPlan],
  ['status', /^(subscriber |subscription |email )?status$/, readStanding],
  ['place', /^(place|position)$/, (cell) => /^\d+$/.test(cell)],
  ['joinedAt', /\b(joined|signed up|sign ?up|created|submitted|added|timestamp)\b/, isDate],
  ['source', /\bhear(d)? about\b/, () => true],
];

const wordsOf = (heading: string): string =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
const keyOf = (heading: string): string => wordsOf(heading).replaceAll(' ', '');

const KNOWN_HEADINGS = new Set(Object.values(HEADINGS).flat());
const hasAddress = (cell: string): boolean => readEmail(withoutFormulaGuard(cell)) !== undefined;

/** Guesses from a list's first rows. Undefined when they hold no address and no heading for one. */
export function guessLayout(sample: TableRow[]): Omit<Layout, 'dateOrder'> | undefined {
  const header = headerIn(sample);
  const rows = sample.filter(({ line }) => line > (header?.line ?? 0));
  const width = Math.max(
    header?.cells.length ?? 0,
    ...rows.map(({ cells }) => cells.findLastIndex(Boolean) + 1),
  );
  const headings = Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, at) => header?.cells[at] ?? '');
  const values = headings.map((_, at) => rows.map(({ cells }) => cells[at] ?? '').filter(Boolean));
  const guess = new Guess(headings, values);
  return guess.columns.includes('email')
    ? { headerLine: header?.line ?? 0, headings, columns: guess.columns }
    : undefined;
}

/** Part of an address, a ZIP code or a date. A row with one is a faulty entry, and not the headings. */
const isValue = (cell: string): boolean =>
  /\w@|\w\.(com|org|net|edu|gov)$|^\d{5}(-\d{4})?$/i.test(cell) || isDate(cell);

/** Of the rows above the first address, the one with the most known headings, and then the fullest and last. */
function headerIn(sample: TableRow[]): TableRow | undefined {
  const score = ({ cells }: TableRow): number =>
    cells.filter((cell) => KNOWN_HEADINGS.has(keyOf(cell))).length * MOST_COLUMNS +
    cells.filter(Boolean).length;
  // A title can hold an address too, such as that of whoever made the export.
  const named = sample.find(({ cells }) => cells.some((cell) => HEADINGS.email.includes(keyOf(cell))));
  const addressesAbove = sample.filter((row) => named && row.line < named.line && row.cells.some(hasAddress));
  if (named && addressesAbove.length <= 1 && !named.cells.some(hasAddress)) return named;

  const firstAddress = sample.findIndex(({ cells }) => cells.some(hasAddress));
  return sample
    .slice(0, Math.max(firstAddress, 0))
    .filter(({ cells }) => !cells.some(isValue))
    .reduce<TableRow | undefined>((best, row) => (best && score(best) > score(row) ? best : row), undefined);
}

/**
 * Headings that count even when their column is empty in the first rows. Leaving out a box that nobody there
 * ticked, or a date of leaving that comes further down, would send news to people who do not want it.
 */
const HINTS_WHEN_EMPTY: [ImportField, heading: RegExp][] = [
  ['unsubscribed', LEAVING],
  ['news', /\b(news|newsletter|updates|e ?mail (me|you))\b/],
];

class Guess {
  readonly columns: ImportColumns;

  constructor(
    private readonly headings: string[],
    private readonly values: string[][],
  ) {
    this.columns = headings.map(() => '');
    const keys = headings.map(keyOf);
    this.findEmail(keys);
    for (const [field, known] of Object.entries(HEADINGS) as [ImportField, string[]][]) {
      for (const key of known) this.assign(field, (at) => keys[at] === key);
    }
    // Substack's `plan` is what its readers pay for there.
    const hints = HINTS.filter(([field]) => field !== 'plan' || !keys.includes('activesubscription'));
    for (const [field, heading, fits] of hints) {
      this.assign(field, (at) => heading.test(wordsOf(headings[at] ?? '')) && this.share(at, fits) >= 0.3);
    }
    for (const [field, heading] of HINTS_WHEN_EMPTY) {
      this.assign(field, (at) => heading.test(wordsOf(headings[at] ?? '')) && values[at]?.length === 0);
    }
    if (!this.hasHeadings()) this.findByCells();
  }

  private findEmail(keys: string[]): void {
    const counts = this.values.map((cells) => cells.filter(hasAddress).length);
    const holdsSome = (at: number): boolean => (counts[at] ?? 0) > 0;
    this.assign('email', (at) => holdsSome(at) && HEADINGS.email.includes(keys[at] ?? ''));
    this.assign('email', (at) => holdsSome(at) && counts[at] === Math.max(...counts));
  }

  /** A title alone, above a list with no headings, names no column. */
  private hasHeadings(): boolean {
    return this.headings.filter(Boolean).length > 1;
  }

  private findByCells(): void {
    this.assign('zip', (at) => this.share(at, (cell) => /^\d{4}/.test(cell) && readZip(cell)) > 0.8);
    this.assign('joinedAt', (at) => this.share(at, isDate) > 0.8);
    this.assign('plan', (at) => this.share(at, readPlan) > 0.8);
    const isOneWord = (at: number): boolean =>
      !this.columns[at] && this.share(at, (cell) => isWords(cell) && !cell.includes(' ')) > 0.6;
    this.assign('firstName', (at) => isOneWord(at) && isOneWord(at + 1));
    this.assign('lastName', (at) => this.columns[at - 1] === 'firstName');
    if (!this.columns.includes('firstName')) this.assign('name', (at) => this.share(at, isWords) > 0.6);
  }

  /** Gives the field, unless it has a column already, the first free column that suits. */
  private assign(field: ImportField, suits: (at: number) => boolean): void {
    if (this.columns.includes(field)) return;
    const found = this.columns.findIndex((taken, at) => !taken && suits(at));
    if (found !== -1) this.columns[found] = field;
  }

  /** How many of a column's filled cells fit, from 0 to 1. */
  private share(at: number, fits: (cell: string) => unknown): number {
    const cells = this.values[at] ?? [];
    return cells.filter(fits).length / (cells.length || 1);
  }
}
