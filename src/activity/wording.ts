import { termsInWords, type CostTerms } from '../club/costs.js';
import { counted, figure } from '../club/counted.js';
import { money } from '../club/money.js';
import { period } from '../club/offer.js';
import { price, type Plan } from '../club/plans.js';
import { parts, type Part } from '../club/passages.js';
import { monthAndYear } from '../club/shipment-dates.js';
import { portlandTime } from '../club/times.js';

type Count = { count: number };
type PlanFacts = Pick<Plan, 'name' | 'cents' | 'months'>;

type Extra = { extraCents: number };

const withExtra = ({ extraCents }: Extra): string =>
  extraCents > 0 ? `, giving ${money(extraCents)} more than was left` : '';

const withPrice = ({ name, cents, months }: PlanFacts): string =>
  `${name}, at ${price(cents)} every ${period(months)}`;

/** A passage of the site's words. One that the owner added has no title here. */
type Words = { part: Part; title?: string };

function passageInWords({ part, title }: Words): string {
  const { label, list } = parts[part];
  if (part === 'club') return 'the club’s name, tagline or logo';
  return `${title ? `“${title}”` : `a ${list?.noun ?? 'passage'}`} (${label})`;
}

/**
 * What each line under Activity says, in the past tense. The desk's toast says the same. Lines store their key
 * and their facts, so never rename either. Facts outlast an erasure, so they must name nobody.
 */
const wording = {
  'account.erased': 'Erased an account',
  'account.reset-link-sent': 'Sent a reset link',
  'account.second-factor-removed': 'Removed a second factor',
  'account.signed-out': 'Signed an account out everywhere',
  'application.approved': 'Approved an application',
  'application.consent-withdrawn': 'Recorded that an applicant withdrew consent',
  'application.declined': 'Declined an application',
  'application.erased': 'Erased an application',
  'application.notes-saved': 'Saved notes on an application',
  'application.released': 'Released an application from likely spam',
  'batch.cost-corrected': (terms: CostTerms) =>
    `Corrected a batch’s cost, from today: ${termsInWords(terms)}`,
  'batches.costed': ({ count, ...terms }: Count & CostTerms) =>
    `Entered the cost of ${counted(count, 'batch', 'batches')}: ${termsInWords(terms)}`,
  'card.replaced': (extra: Extra) => `Replaced a card${withExtra(extra)}`,
  'cards.replaced': ({ count, left, ...extra }: Count & Extra & { left: number }) =>
    `Replaced ${counted(count, 'card')} of a closed partner${withExtra(extra)}` +
    (left > 0 ? `, and ran out of stock with ${figure(left)} to go` : ''),
  'code.seen': ({ number }: { number: number }) => `Looked at the code of card ${number}`,
  'code.withdrawn': ({ number }: { number: number }) => `Withdrew card ${number}`,
  'codes.added': ({ count }: Count) => `Added ${counted(count, 'code')}`,
  'codes.made': ({ count }: Count) => `Made ${counted(count, 'code')}`,
  'codes.reissued': 'Got new codes for those set aside',
  'codes.sheet-opened': 'Opened a tick-off sheet',
  'codes.withdrawn': ({ count }: Count) => `Withdrew ${counted(count, 'code')}`,
  'counter.added': ({ browser }: { browser: string }) => `Set up a counter (${browser})`,
  'counter.guessed': 'Typed too many wrong codes, and was made to wait',
  'counter.invitation-withdrawn': 'Withdrew an invitation to be a counter',
  'counter.invited': 'Invited a phone to be a counter',
  'counter.removed': 'Removed a counter',
  'counter.sheet-retired': 'Retired the tick-off sheet',
  'export.applications': 'Exported applications',
  'export.books': 'Exported the books',
  'export.book-lines': 'Exported the lines of the books',
  'export.members': 'Exported members',
  'export.people': 'Exported people',
  'export.waitlist': 'Exported the waitlist',
  'gift.accepted': ({ count }: Count) => `Accepted a gift of ${counted(count, 'month')}`,
  'gift.bought': ({ count }: Count) => `Took payment for a gift of ${counted(count, 'month')}`,
  'gift.marked-accepted': 'Marked a gift as accepted before the restore',
  'gift.readdressed': 'Changed whom a gift is for',
  'gift.recorded': ({ count }: Count) => `Recorded a gift of ${counted(count, 'month')}`,
  'gift.refund-settled': ({ cents }: { cents: number }) =>
    `Settled a gift’s failed refund, with ${money(cents)} paid back by hand`,
  'gift.withdrawn': ({ count }: Count) => `Took back a gift, with ${counted(count, 'unused month')}`,
  'gifts.off-sale': 'Stopped selling gifts',
  'gifts.on-sale': 'Put gifts on sale',
  'import.members-moved': 'Moved members in',
  'import.members-told': ({ count }: Count) => `Wrote to ${counted(count, 'member')} about the move`,
  'import.members-undone': 'Undid a move of members',
  'import.started': 'Imported a list',
  'import.undone': 'Began to undo an import',
  'invitation.lapsed': 'Passed on a place whose invitation had lapsed',
  'invitation.reminded': 'Reminded a person of their invitation',
  'invitation.sent': 'Invited a person out of turn',
  'invitation.sent-in-turn': 'Invited the next in line to a free place',
  'invitations.limited': ({ count }: Count) =>
    `Invited ${counted(count, 'person', 'people')} again, for a week`,
  'invitations.reminded': ({ count }: Count) =>
    `Reminded ${counted(count, 'person', 'people')} of their invitation`,
  'letter.discarded': 'Discarded a draft letter',
  'letter.saved': 'Saved a draft letter',
  'letter.scheduled': ({ at }: { at: string }) => `Scheduled a letter for ${portlandTime(new Date(at))}`,
  'letter.started': 'Started sending a letter',
  'letter.stopped': 'Stopped a letter',
  'letter.tested': 'Sent a test copy of a letter',
  'letter.unscheduled': 'Made a scheduled letter a draft again',
  'mail.canceled': 'Canceled a mail',
  'mail.cap-lifted': ({ count }: Count) => `Released ${counted(count, 'mail')} from the hourly cap`,
  'mail.failures-retried': ({ count }: Count) => `Retried ${counted(count, 'failed mail')}`,
  'mail.listing-removed': 'Took an address off the do-not-mail list',
  'mail.queue-retried': ({ count }: Count) => `Retried ${counted(count, 'mail')} from the queue dashboard`,
  'mail.retried': 'Retried a mail',
  'mail.sns-dismissed': 'Dismissed Amazon’s confirmation link',
  'mail.tested': 'Sent a test mail',
  'membership.months-changed': ({ months }: { months: number }) =>
    `${months > 0 ? 'Added' : 'Took back'} ${counted(Math.abs(months), 'paid month')}`,
  'membership.paused': 'Paused a membership',
  'membership.skipped': ({ month }: { month: string }) => `Skipped ${monthAndYear(month)} for a member`,
  'membership.unskipped': ({ month }: { month: string }) =>
    `Took back a member’s skip of ${monthAndYear(month)}`,
  'membership.pause-end-changed': 'Changed when a pause ends',
  'membership.resumed': 'Resumed a membership',
  'operator.added': 'Added an operator, or let one set a new password',
  'operator.invited': 'Invited an operator',
  'operator.removed': 'Removed an operator',
  'package.dealt-with': 'Marked an undelivered package as dealt with',
  'package.resent': 'Resent a package',
  'partner.added': 'Added a partner',
  'partner.added-from-application': 'Made a partner of an application',
  'partner.closed': 'Marked a partner as closed',
  'partner.deleted': 'Deleted a partner',
  'partner.edited': 'Edited a partner',
  'partner.paused': 'Paused a partner',
  'partner.photo-removed': 'Removed a partner’s photo',
  'partner.photo-saved': 'Saved a partner’s photo',
  'partner.published': 'Published a partner',
  'partner.reopened': 'Reopened a partner',
  'partner.resumed': 'Resumed a partner',
  'partner.unpublished': 'Took a partner off the site',
  'openings.valued': ({ count, cents }: Count & { cents: number }) =>
    `Valued ${counted(count, 'opening balance')} at ${price(cents)} a month`,
  'payment.settled': ({ months }: { months: number }) =>
    `Settled a payment, ${months < 0 ? 'taking back' : 'adding'} ${counted(Math.abs(months), 'month')}`,
  'payments.compared': 'Started a comparison with Stripe',
  'payout.recorded': ({ cents }: { cents: number }) => `Recorded a payout of ${money(cents)}`,
  'payout.reversed': ({ cents }: { cents: number }) => `Reversed a payout of ${money(cents)}`,
  'person.erased': 'Erased a person',
  'person.moved': ({ merged }: { merged: boolean }) =>
    merged ? 'Merged two people' : 'Corrected an address',
  'person.notes-saved': 'Saved notes on a person',
  'places.set': ({ count }: Count) =>
    count > 0 ? `Set the club to fill ${counted(count, 'place')} by itself` : 'Turned off inviting by itself',
  'plan.added': (plan: PlanFacts) => `Added the plan ${withPrice(plan)}`,
  'plan.changed': (plan: PlanFacts) => `Saved the plan ${withPrice(plan)}`,
  'plan.flagged': ({ name }: PlanFacts) => `Marked the plan ${name} as most popular`,
  'plan.moved': ({ name }: PlanFacts) => `Moved the plan ${name}`,
  'plan.restored': (plan: PlanFacts) => `Brought back the plan ${withPrice(plan)}`,
  'plan.retired': ({ name }: PlanFacts) => `Retired the plan ${name}`,
  'redemption.undone': ({ number, cents }: { number: number; cents: number }) =>
    `Put ${money(cents)} back on card ${number}`,
  'redemptions.recorded': ({ count, cents }: Count & { cents: number }) =>
    `Marked ${money(cents)} as spent, from ${counted(count, 'card')}`,
  'restore.downtime-explained': 'Said that the server was only off, and nothing is missing',
  'restore.hold-begun': 'Put the club on hold after a snapshot was put back',
  'restore.hold-ended': 'Ended the hold after a restore',
  'price.answered': ({ terms, plan }: { terms: string; plan: string | null }) =>
    `Said that “${terms}” at Stripe ${plan === null ? 'is not for a membership' : `means ${plan}`}`,
  'price.called-off': ({ count }: { count: number }) =>
    `Let ${counted(count, 'subscriber')} keep their price`,
  'price.notice-given': ({ count, terms }: { count: number; terms: string }) =>
    `Gave ${counted(count, 'subscriber')} notice of a new price, ${terms}`,
  'restore.move-confirmed': 'Ended the hold after a planned move',
  'restore.receipt-recorded': ({ number }: { number: number }) => `Recorded the cards of receipt ${number}`,
  'restore.step-answered': 'Answered a step after a restore',
  'setup.offer-kept': 'Confirmed the club’s name and plans',
  'setup.stripe-declined': 'Noted that the club takes no cards',
  'second-factor.not-required': 'Stopped requiring a second factor',
  'second-factor.required': 'Required a second factor of every operator',
  'shipment.approval-withdrawn': 'Withdrew a shipment’s approval',
  'shipment.approved': 'Approved a shipment',
  'shipment.partners-picked': 'Picked a shipment’s partners',
  'shipment.started': 'Started sending a shipment',
  'waitlist.added': 'Added a person to the waitlist',
  'waitlist.erased': 'Erased a waitlist entry',
  /** A line from a release that stored its words. */
  sentence: ({ words }: { words: string }) => words,
  'words.added': (words: Words) => `Added ${passageInWords(words)}`,
  'words.dated': ({ part }: Words) => `Adopted and dated the ${parts[part].label.toLowerCase()}`,
  'words.deleted': (words: Words) => `Deleted ${passageInWords(words)}`,
  'words.hidden': (words: Words) => `Took ${passageInWords(words)} off the site`,
  'words.moved': (words: Words) => `Moved ${passageInWords(words)}`,
  'words.picture-restored': (words: Words) =>
    words.part === 'club'
      ? 'Went back to the original logo'
      : `Went back to the original picture of ${passageInWords(words)}`,
  'words.restored': (words: Words) =>
    words.part === 'club'
      ? 'Went back to the original name and tagline'
      : `Went back to the original words of ${passageInWords(words)}`,
  'words.saved': (words: Words) => `Changed ${passageInWords(words)}`,
  'words.shown': (words: Words) => `Put ${passageInWords(words)} back on the site`,
} satisfies Record<string, string | ((facts: never) => string)>;

export type ActivityKey = keyof typeof wording;

/** The keys whose words need no facts. */
export type PlainKey = {
  [Key in ActivityKey]: (typeof wording)[Key] extends string ? Key : never;
}[ActivityKey];

export type WithFacts<Key extends ActivityKey> = (typeof wording)[Key] extends (facts: infer Facts) => string
  ? { facts: Facts }
  : { facts?: undefined };

export function wordsOf({ key, facts }: { key: ActivityKey; facts?: unknown }): string {
  const words = wording[key];
  return typeof words === 'string' ? words : words(facts as never);
}

/** What each kind of actor is called when there is no address to show. */
export const actorNames = {
  operator: 'an operator',
  member: 'a member',
  counter: 'a partner’s counter',
  stripe: 'Stripe',
  club: 'the club',
  command: 'the command line',
};
