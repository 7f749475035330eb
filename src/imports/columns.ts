// What each column of a list of people is taken for. A column that may be about consent is never left out unasked.
import type { ImportField } from '../club/import-fields.js';
import type { AllPlans } from '../club/plans.js';
import { LEAVE_OUT } from '../club/table-preview.js';
import type { ColumnReading } from '../tables/questions.js';
import { hasAddress, isDate, readPlan, readYesOrNo, readZip } from './cells.js';
import type { ColumnContents } from './column-contents.js';
import { HEADINGS, keyOf, headingWords } from './headings.js';
import { isStripeId, readStatus, VERDICT_FIELDS } from './verdicts.js';

export const REPEATABLE: ImportField[] = [...VERDICT_FIELDS, 'billing'];

const isYesOrNo = (cell: string): boolean => readYesOrNo(cell) !== undefined;
const isWords = (cell: string): boolean =>
  /^\p{L}[^@\d]*$/u.test(cell) && !isYesOrNo(cell) && !readStatus(cell);
const isMark = (cell: string): boolean => isYesOrNo(cell) || isDate(cell);

const LEAVING = /\bunsub|\bopt(ed)? ?out\b|\bdo not (e ?mail|mail|contact)|\b(block|black)list/;
const ABOUT_NEWS = /\b(news|newsletter|updates|e ?mail (me|you))\b/;
const NEGATION =
  /\b(no|not|non|never|don t|without|stop|exclude|declined?|refused?|withdrawn?|revoked?|out|off)\b/;

/** Words in a longer heading, such as a form's question. They count only when the column's cells fit. */
const HINTS: [ImportField, heading: RegExp, fits: (cell: string, plans: AllPlans) => unknown][] = [
  ['unsubscribed', LEAVING, isMark],
  ['bounced', /^(hard |email )?bounced?( date| time| on)?$/, isMark],
  ['subscribed', /^(is )?subscribed$/, isYesOrNo],
  ['status', /\b(status|state)\b/, readStatus],
  [
    'news',
    /\b(news|newsletter|consent|marketing|updates|opt ?in|subscribe|e ?mail (me|you))\b/,
    (cell) => isYesOrNo(cell) || readStatus(cell),
  ],
  ['name', /\bfirst and last name\b/, isWords],
  ['firstName', /\bfirst name\b/, isWords],
  ['lastName', /\b(last name|surname)\b/, isWords],
  ['name', /\b(your|full|customer|contact|subscriber) name\b|^name\b/, isWords],
  ['zip', /\b(zip|zipcode|postal|postcode)\b/, readZip],
  ['plan', /\bplan\b/, readPlan],
  ['place', /^(place|position)$/, (cell) => /^\d+$/.test(cell)],
  ['consentAt', /\bconsent (date|time|timestamp)$/, isDate],
  ['joinedAt', /\b(joined|signed up|sign ?up|created|submitted|added|timestamp)\b|^subscribed$/, isDate],
  ['source', /\bhear(d)? about\b/, () => true],
];

const MAY_BE_CONSENT =
  /status|^state$|standing|subscri|consent|\bopt|permission|marketing|gdpr|news|active|bounce|suppress|block|spam|complain|cancel|mailable|mail pref|\bdn[ce]\b|do not|removed|deleted|archived/;

/** Headings that are plainly about something else, whatever other words they have. */
const BESIDE_THE_POINT =
  /\b(sms|whats ?app|phone|tax|delinquent|complimentary|period|reason|campaign|source|method|ip|id|url|link|rating|count|total|quantity|opens?|opened|clicks?|clicked|orders?|last active)\b/;

const ABOUT_THE_PERSON =
  /\b(birth\w*|gender|pronouns?|title|language|locale|time ?zone|cc|currency|neighborhood|favou?rite|diet\w*|allerg\w*|last|updated|changed|modified|visit|payment)\b/;

/** Of a subscription at Stripe. No mailing tool uses the second group. */
const BILLING_STATUS = /^(active|canceled|paused)$|^(trialing|past.due|unpaid|incomplete(.expired)?)$/i;

/** A proposal or a doubt for each column. */
export function proposeColumns(
  columns: ColumnContents[],
  people: number,
  plans: AllPlans,
): ColumnReading<ImportField>[] {
  const fields = new Fields(columns, plans);
  return columns.map((column, at) => {
    const { heading, sample, leaving } = column;
    const field = fields.of[at];
    if (field) return { heading, cells: sample, proposal: field };
    const doubt = doubtAbout(column, fields, people);
    const cells = leaving ? [leaving, ...sample] : sample;
    return { heading, cells, ...(doubt ? { doubt } : { proposal: LEAVE_OUT }) };
  });
}

function doubtAbout(column: ColumnContents, fields: Fields, people: number): string | undefined {
  const words = headingWords(column.heading);
  if (column.sample.length === 0 && !LEAVING.test(words)) return undefined;
  if (!fields.has('email') && column.sample.some(hasAddress))
    return 'Several columns hold addresses. Is this the person’s own?';
  if (
    column.leaving &&
    !/\b(sms|whats ?app)\b/.test(words) &&
    !(/\breason\b/.test(words) && fields.has('unsubscribed'))
  )
    return 'Some of its cells speak of leaving a list. If it tells who wants no mail, take it for “Status”.';
  if (BESIDE_THE_POINT.test(words) && !isAboutMailToo(words, column, fields)) return undefined;

  const isPlace =
    words === 'state' && column.share((cell) => /^([a-z]{2}|oregon|washington)$/i.test(cell)) > 0.5;
  const isRemark = /^(notes?|remarks?|comments?)$/.test(words) && column.share(readYesOrNo) === 1;
  const holdsVerdicts = (column.share(isYesOrNo) > 0.8 && !isRemark) || column.share(readStatus) > 0.3;
  const isKnown =
    /\b(notes?|comments?|tags?|labels?|tiers?|plan|type|city|state|region|country|company|description)\b/.test(
      words,
    );
  const lacksStatus = !REPEATABLE.some((field) => fields.has(field));
  const mayBeStatus = lacksStatus && !isKnown && !ABOUT_THE_PERSON.test(words) && column.sorts(people);
  if ((MAY_BE_CONSENT.test(words) && !isPlace) || LEAVING.test(words) || holdsVerdicts || mayBeStatus)
    return 'It may tell who agreed to mail. If it does, take it for “Status”, and say what each value means.';

  const lacksName = !fields.has('name') && !fields.has('firstName');
  return lacksName && !isKnown && column.share((cell) => /^\p{Lu}\P{Lu}/u.test(cell) && isWords(cell)) > 0.8
    ? 'The list has no column of names that we know. Is this one?'
    : undefined;
}

/** Such as “Email & SMS opt-in”, or an “Unsubscribe reason” that is the only sign of who left. */
function isAboutMailToo(words: string, column: ColumnContents, fields: Fields): boolean {
  if (/\b(sms|whats ?app|phone)\b/.test(words)) return /\be ?mail\b/.test(words);
  const marksSome = column.values.some((value) => value !== '0' && !value.includes('://'));
  return (LEAVING.test(words) || /complain|spam/.test(words)) && marksSome && !fields.has('unsubscribed');
}

/** The field of each column whose heading or cells leave no doubt. */
class Fields {
  readonly of: (ImportField | undefined)[];

  constructor(
    private readonly columns: ColumnContents[],
    private readonly plans: AllPlans,
  ) {
    this.of = columns.map(() => undefined);
    // A title alone, above a list with no headings, names no column.
    const hasHeadings = columns.filter(({ heading }) => heading).length > 1;
    const keys = columns.map(({ heading }) => keyOf(heading));
    const words = columns.map(({ heading }) => headingWords(heading));
    this.findEmail(keys, hasHeadings);
    this.findBilling(words);
    for (const [field, known] of Object.entries(HEADINGS) as [ImportField, string[]][]) {
      // A date that is empty throughout leaves its field to the next heading for it.
      for (const key of known)
        this.assign(
          field,
          ({ sample }, at) => keys[at] === key && (field !== 'joinedAt' || sample.length > 0),
        );
    }
    for (const [field, heading, fits] of HINTS) {
      // Substack's `plan` is what its readers pay for there.
      if (field === 'plan' && keys.includes('activesubscription')) continue;
      this.assign(field, (column, at) => {
        const text = words[at] ?? '';
        const isUnsure = REPEATABLE.includes(field) && BESIDE_THE_POINT.test(text);
        // A box that nobody ticked is a no from everyone.
        const isFit =
          column.share((cell) => fits(cell, plans)) >= 0.3 ||
          (column.sample.length === 0 &&
            (field === 'unsubscribed' || (field === 'news' && ABOUT_NEWS.test(text))));
        return heading.test(text) && isFit && !isUnsure && !(field === 'news' && NEGATION.test(text));
      });
    }
    if (!hasHeadings) this.findByCells();
  }

  has(field: ImportField): boolean {
    return this.of.includes(field);
  }

  private findEmail(keys: string[], hasHeadings: boolean): void {
    const counts = this.columns.map(({ sample }) => sample.filter(hasAddress).length);
    const holdsSome = (at: number): boolean => (counts[at] ?? 0) > 0;
    for (const key of HEADINGS.email) this.assign('email', (_, at) => holdsSome(at) && keys[at] === key);
    const most = Math.max(...counts);
    const rivals = counts.filter((count) => count > most / 2).length;
    if (rivals === 1 || !hasHeadings) this.assign('email', (_, at) => holdsSome(at) && counts[at] === most);
  }

  /** Stripe's “canceled” is about paying. In a mailing tool's list, the same word is about mail. */
  private findBilling(words: string[]): void {
    const isStripes = this.columns.some(
      ({ values }, at) =>
        values.length === 1 && values.every(isStripeId) && /^(customer )?id$/.test(words[at] ?? ''),
    );
    this.assign('billing', ({ values }, at) => {
      const matches = values.map((value) => BILLING_STATUS.exec(value));
      const isTelling = isStripes || matches.some((match) => match?.[2]);
      return /\bstatus$/.test(words[at] ?? '') && matches.every(Boolean) && isTelling;
    });
    if (isStripes && !this.has('billing')) this.assign('billing', ({ values }) => values.some(isStripeId));
  }

  private findByCells(): void {
    this.assign('status', (column) => column.share(readStatus) >= 0.3);
    this.assign('zip', (column) => column.share((cell) => /^\d{4}/.test(cell) && readZip(cell)) > 0.8);
    this.assign('joinedAt', (column) => column.share(isDate) > 0.8);
    this.assign('plan', (column) => column.share((cell) => readPlan(cell, this.plans)) > 0.8);
    const isOneWord = (at: number): boolean =>
      !this.of[at] && (this.columns[at]?.share((cell) => isWords(cell) && !cell.includes(' ')) ?? 0) > 0.6;
    this.assign('firstName', (_, at) => isOneWord(at) && isOneWord(at + 1));
    this.assign('lastName', (_, at) => this.of[at - 1] === 'firstName');
    if (!this.has('firstName'))
      this.assign('name', (column) => column.share(isWords) > 0.6 && !column.leaving);
  }

  /** Gives the field to the first free column that suits, unless it has one already. A repeatable field takes them all. */
  private assign(field: ImportField, suits: (column: ColumnContents, at: number) => boolean): void {
    for (const [at, column] of this.columns.entries()) {
      if (this.has(field) && !REPEATABLE.includes(field)) return;
      if (!this.of[at] && suits(column, at)) this.of[at] = field;
    }
  }
}
