// What each column of a sheet of members is taken for. One that may be about months, plans, pauses or mail is never left out unasked.
import { memberFields, type MemberField } from '../../club/member-imports.js';
import type { AllPlans } from '../../club/plans.js';
import { LEAVE_OUT } from '../../club/table-preview.js';
import type { ColumnReading } from '../../tables/questions.js';
import { hasAddress, readPlan, readYesOrNo } from '../cells.js';
import type { ColumnContents } from '../column-contents.js';
import { HEADINGS, headingWords, keyOf } from '../headings.js';

/** A sheet can have several of each. */
export const REPEATABLE: MemberField[] = ['standing', 'news', 'notes'];

const MONTHS_LEFT =
  /^((paid|prepaid|unused) )?(months?|mos?|packages|boxes|shipments) (left|remaining|owed|to go)\b|^(remaining|unused|prepaid) (months|packages)$/;
const PAID_THROUGH =
  /^((pre)?paid|good|valid|active) (through|thru|until|till|to|up to)\b|^(membership )?(expires|expiry|expiration|ends|end date)( on| date)?$/;

/** By `headingWords`. The first that fits counts. */
const WORDS: [MemberField, RegExp][] = [
  ['monthsLeft', MONTHS_LEFT],
  ['paidThrough', PAID_THROUGH],
  ['since', /^((member|customer|subscriber) )?since$|^(joined|join date|started|member from)( on| at)?$/],
  ['paid', /^(last )?(amount|payment amount|price)( last)?( paid)?( usd)?$|^(last )?paid (amount|usd)$/],
  ['plan', /^((membership|subscription|member|current) )?(plan|tier)( name| id| type)?$|^membership type$/],
  ['resumesOn', /^(paused|on hold) (until|till|through)$|^(resumes?|back)( on| date)$|^resumes$/],
  ['standing', /^(is )?(paused?|on hold|hold|active|cancell?ed)$|^((member(ship)?|subscription) )?status$/],
  ['customerIds', /^(stripe( customer)?( id)?|customer id)$/],
  ['news', /^((e ?mail )?(consent|news|newsletter|marketing)( opt in| consent)?|opt(ed)? in|do not mail)$/],
  ['notes', /^(notes?|comments?|remarks?|memo)$/],
];

const KEYS: [MemberField, string[]][] = [
  ...(Object.entries(memberFields) as [MemberField, string][]).map(
    ([field, words]): [MemberField, string[]] => [field, [keyOf(words)]],
  ),
  ['email', HEADINGS.email],
  ['name', [...HEADINGS.name, 'member', 'membername', 'customername']],
  ['firstName', HEADINGS.firstName],
  ['lastName', HEADINGS.lastName],
  ['since', HEADINGS.joinedAt.filter((key) => key !== 'date')],
  ['news', [...HEADINGS.news, ...HEADINGS.subscribed, ...HEADINGS.unsubscribed, ...HEADINGS.bounced]],
];

const isAmount = (cell: string): boolean => /^\D{0,4}\d+([.,]\d+)*\D{0,4}$/.test(cell);

/** Whether a heading shows that a list is one of members. */
export const namesMonths = (heading: string): boolean =>
  [MONTHS_LEFT, PAID_THROUGH].some((words) => words.test(headingWords(heading)));

export function proposeMemberColumns(
  columns: ColumnContents[],
  plans: AllPlans,
): ColumnReading<MemberField>[] {
  const named = columns.map(byHeading);
  const withAddresses = columns.filter((column) => column.share(hasAddress) > 0.5);
  const fields = columns.map((column, at) => {
    const found = named[at] ?? byCells(column, plans, withAddresses.length === 1);
    return found && (named[at] || !named.includes(found)) ? found : undefined;
  });
  return columns.map((column, at) => {
    const { heading, sample: cells } = column;
    const doubt = fields[at] ? undefined : doubtAbout(column, fields, plans);
    return { heading, cells, ...(doubt ? { doubt } : { proposal: fields[at] ?? LEAVE_OUT }) };
  });
}

function byHeading(column: ColumnContents): MemberField | undefined {
  const [key, words] = [keyOf(column.heading), headingWords(column.heading)];
  const [field] =
    KEYS.find(([, keys]) => keys.includes(key)) ?? WORDS.find(([, fits]) => fits.test(words)) ?? [];
  // “Last paid” can also be a date, and “Paid” a yes or a no.
  return (
    field ?? (/^(last )?(paid|payment)$/.test(words) && column.share(isAmount) > 0.5 ? 'paid' : undefined)
  );
}

function byCells(column: ColumnContents, plans: AllPlans, hasOneAddress: boolean): MemberField | undefined {
  if (hasOneAddress && column.share(hasAddress) > 0.5) return 'email';
  if (column.share((cell) => cell.startsWith('cus_')) > 0.5) return 'customerIds';
  return shareOfPlans(column, plans) > 0.5 ? 'plan' : undefined;
}

/** “3 months” may as well be the months that are left. */
const shareOfPlans = (column: ColumnContents, plans: AllPlans): number =>
  column.share((cell) => !/^\d/.test(cell) && readPlan(cell, plans));

function doubtAbout(
  column: ColumnContents,
  fields: (MemberField | undefined)[],
  plans: AllPlans,
): string | undefined {
  const words = headingWords(column.heading);
  if (column.sample.length === 0) return undefined;
  if (!fields.includes('email') && column.sample.some(hasAddress))
    return 'Several columns hold addresses. Is this the member’s own?';
  const lacksMonths = !fields.includes('monthsLeft') && !fields.includes('paidThrough');
  if (lacksMonths && column.share((cell) => /\d/.test(cell)) > 0.5 && !/zip|postal|phone|address/.test(words))
    return 'We found no column of months left. Is this it, or the date that they have paid through?';
  const mayBePlan =
    /^(membership|subscription)$|\b(plan|tier|level)\b/.test(words) || shareOfPlans(column, plans) > 0.2;
  if (mayBePlan && !fields.includes('plan')) return 'We found no column of plans. Is this it?';
  if (/paus|hold|skip|status|standing|active|cancel|suspend|frozen/.test(words))
    return 'It may tell who is paused or has left. If it does, take it for “Paused, or status”.';
  if (
    /consent|\bopt|permission|marketing|news|subscribed|bounce|do not/.test(words) &&
    !/sms|phone/.test(words)
  )
    return 'It may tell who agreed to mail. If it does, take it for “Agreed to news”.';
  return !words && column.share((cell) => readYesOrNo(cell) !== undefined || /\p{L}/u.test(cell)) > 0.5
    ? 'It has no heading. What does it hold?'
    : undefined;
}
