import type { ImportField } from '../club/import-fields.js';
import { MOST_COLUMNS, type TableRow } from '../tables/table.js';
import { hasAddress, isDate } from './cells.js';

/**
 * Headings that mean a field whatever their column holds, in lower case with only letters and digits.
 * An earlier one wins. They include those of Mailchimp, Substack, Ghost, Google Forms and the desk's export.
 */
export const HEADINGS: Record<ImportField, string[]> = {
  email: ['email', 'emailaddress', 'mail', 'youremail', 'customeremail'],
  name: ['name', 'fullname', 'yourname', 'contactname', 'displayname'],
  firstName: ['firstname', 'fname', 'first', 'givenname'],
  lastName: ['lastname', 'lname', 'last', 'surname', 'familyname'],
  zip: ['zip', 'zipcode', 'postalcode', 'postcode'],
  plan: ['preferredplan'],
  joinedAt: [
    ...['joinedportlandtime', 'joined', 'datejoined', 'timestamp', 'optintime', 'createdat', 'created'],
    ...[
      'startdate',
      'subscriptiondate',
      'subscribedat',
      'subscribedon',
      'signupdate',
      'signedup',
      'dateadded',
      'date',
    ],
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
    'emailblacklisted',
    'emailblocklisted',
  ],
  bounced: ['cleantime', 'bounced', 'bouncedat', 'cleaned'],
  status: ['status', 'subscriberstatus', 'subscriptionstatus', 'emailstatus', 'emailsubscriptionstatus'],
  billing: ['activesubscription', 'stripecustomerid', 'paymentstatus', 'billingstatus'],
  place: ['placeinline'],
  confirmedAt: ['confirmedportlandtime', 'dateconfirmed', 'confirmtime', 'confirmedat'],
  invitedAt: ['invitedportlandtime', 'dateinvited', 'invitedat'],
  consentAt: ['consentlastchangedportlandtime', 'dateofconsent'],
  consentWording: ['consentwording'],
  restaurant: ['metadata'],
};

/** A heading's words, in lower case. `createdAt`, `CREATED_AT` and `Created at (UTC)` are all the same. */
export const headingWords = (heading: string): string =>
  heading
    .slice(0, 300)
    .normalize('NFKC')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .replace(/ (utc|gmt) ?$/, '')
    .trim();

export const keyOf = (heading: string): string => headingWords(heading).replaceAll(' ', '');

const KNOWN_HEADINGS = new Set(Object.values(HEADINGS).flat());

/** Part of an address, a ZIP code or a date. A row with one is a faulty entry, and not the headings. */
const isValue = (cell: string): boolean =>
  /\w@|\w\.(com|org|net|edu|gov)$|^\d{5}(-\d{4})?$/i.test(cell) || isDate(cell);

/** Of the rows above the first address, the one with the most known headings, and then the fullest and last. */
export function headerIn(sample: TableRow[]): TableRow | undefined {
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
