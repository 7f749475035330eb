// What one row does to one member. It reads and writes nothing.
import { isDeepStrictEqual } from 'node:util';
import type { MemberDetails, MoveOutcome } from '../../club/member-imports.js';
import { findPlan, type AllPlans } from '../../club/plans.js';
import { shipmentTime } from '../../club/shipment-dates.js';
import type { KnownPerson } from './known-people.js';
import type { OpeningBalance } from './member-details.js';
import {
  firstMonthOf,
  merged,
  monthsSaid,
  type KeptRow,
  type MemberRow,
  type RowsBySource,
} from './member-row.js';
import type { Move } from './move-steps.service.js';

export interface RowEffect {
  outcome: MoveOutcome;
  /** As they will be. */
  details: MemberDetails;
  /** The details that it changes, as they were. */
  replaced: Partial<MemberDetails>;
  opening: OpeningBalance;
  /** Missing when there is nothing to write. */
  sources?: RowsBySource;
}

export function effectOf(
  row: MemberRow,
  known: KnownPerson | undefined,
  move: Move,
  plans: AllPlans,
): RowEffect {
  if (!known?.details || (known.awaitsMove && !known.move)) return movingIn(row, known, move, plans);

  const current = known.details;
  const untouched = {
    details: current,
    replaced: {},
    opening: known.move?.opening ?? { months: 0, cents: 0 },
  };
  if (!known.move) return { ...untouched, outcome: 'kept' };

  const earlier = known.move.sources;
  const canPutOff = move.isMonthPicked && move.at < shipmentTime(current.firstMonth);
  const firstMonth = canPutOff ? move.firstMonth : current.firstMonth;
  // Stripe is counted from this import's first month, so its 0 says nothing of the months of one who began earlier.
  const isTooLate = move.source === 'stripe' && move.firstMonth > firstMonth && row.monthsLeft === 0;
  const { monthsLeft, paidThrough } = (isTooLate && earlier.stripe) || row;
  const said = overlaid(earlier[move.source], { ...row, monthsLeft, paidThrough });
  const sources = {
    ...(row.correctedMonths === undefined ? earlier : uncorrected(earlier)),
    [move.source]: said,
  };
  const [before = said, now = said] = [merged(earlier, current.firstMonth), merged(sources, firstMonth)];
  const described = detailsFrom(now, firstMonth, current.since, plans);
  const changes = changesTo(
    current,
    { ...detailsFrom(before, current.firstMonth, current.since, plans), firstMonth: current.firstMonth },
    described,
  );
  const fields = Object.keys(changes) as (keyof MemberDetails)[];
  const { isFollowed } = known.move;
  if (fields.length === 0) {
    const isNews = !isFollowed && !hasSameMonths(said, earlier[move.source]);
    return { ...untouched, outcome: 'same', sources: isNews ? sources : undefined };
  }
  if (isFollowed) return { ...untouched, outcome: 'kept' };

  const details = { ...current, ...changes };
  const isRevalued = fields.some((field) => /^(monthsLeft|planId|paidCents|paidMonths)$/.test(field));
  return {
    outcome: 'changed',
    details,
    replaced: Object.fromEntries(fields.map((field) => [field, current[field]])),
    opening: isRevalued
      ? openingOf({ ...details, monthsLeft: described.monthsLeft }, plans)
      : untouched.opening,
    sources,
  };
}

/** The club's notes stay, and so does its name for them, unless a sheet names someone whom it met at Stripe. */
function movingIn(row: MemberRow, known: KnownPerson | undefined, move: Move, plans: AllPlans): RowEffect {
  const said = overlaid(undefined, row);
  const details = detailsFrom(said, move.firstMonth, move.at.toISOString(), plans);
  const { name = '', notes = '' } = known ?? {};
  details.name = known?.awaitsMove && move.source === 'sheet' ? details.name || name : name || details.name;
  details.notes = withNotes(notes, '', details.notes);
  const subscriber = known?.details;
  if (subscriber) {
    details.since = [details.since, subscriber.since].sort()[0] ?? details.since;
    details.paused ||= subscriber.paused;
  }
  const isMember = details.monthsLeft > 0 || said.renews === true || known?.isMember === true;
  return {
    outcome: isMember ? 'added' : 'former',
    details,
    replaced: subscriber ?? (known ? { name, notes } : {}),
    opening: openingOf(details, plans),
    sources: { [move.source]: said },
  };
}

const hasSameMonths = (row: KeptRow, earlier: KeptRow | undefined): boolean =>
  (row.paidThrough ?? row.monthsLeft) === (earlier?.paidThrough ?? earlier?.monthsLeft);

const uncorrected = (sources: RowsBySource): RowsBySource =>
  Object.fromEntries(
    Object.entries(sources).map(([source, row]) => [source, { ...row, correctedMonths: undefined }]),
  );

/**
 * What a row leaves empty stays as its source last gave it, so a sheet with fewer columns takes nothing away. A
 * correction stays for as long as the source gives the months that it corrected.
 */
function overlaid(earlier: KeptRow | undefined, row: MemberRow): KeptRow {
  const { monthsLeft, paidThrough, renews } = row;
  const { paused, resumesOn } = row.paused === undefined && earlier ? earlier : row;
  const payer = row.paidCents === undefined ? earlier : row;
  return {
    monthsLeft,
    paidThrough,
    paused,
    resumesOn,
    renews,
    correctedMonths:
      row.correctedMonths ?? (hasSameMonths(row, earlier) ? earlier?.correctedMonths : undefined),
    name: row.name || (earlier?.name ?? ''),
    planId: row.planId ?? earlier?.planId,
    since: row.since ?? earlier?.since,
    paidCents: payer?.paidCents,
    paidMonths: payer?.paidMonths,
    skips: row.skips ?? earlier?.skips,
    firstMonth: row.firstMonth ?? earlier?.firstMonth,
    customerIds: row.customerIds.length > 0 ? row.customerIds : (earlier?.customerIds ?? []),
    notes: row.notes ?? earlier?.notes,
  };
}

function detailsFrom(row: KeptRow, clubsMonth: string, since: string, plans: AllPlans): MemberDetails {
  const firstMonth = firstMonthOf(row, clubsMonth);
  const monthsLeft = row.correctedMonths ?? monthsSaid(row, firstMonth);
  // A pause does not outlast its membership.
  const paused = row.paused === true && (monthsLeft > 0 || row.customerIds.length > 0);
  return {
    name: row.name,
    planId: row.planId ?? null,
    monthsLeft,
    since: row.since ?? since,
    firstMonth,
    paidCents: row.paidCents ?? null,
    paidMonths:
      row.paidCents === undefined ? null : (row.paidMonths ?? findPlan(plans, row.planId)?.months ?? null),
    paused,
    resumesOn: (paused ? row.resumesOn : undefined) ?? null,
    skips: row.skips ?? [],
    customerIds: row.customerIds.toSorted(),
    notes: row.notes ?? '',
  };
}

/** Only what the sources now say otherwise is changed, so the same file again does not undo what was done here since. */
function changesTo(
  current: MemberDetails,
  before: MemberDetails,
  now: MemberDetails,
): Partial<MemberDetails> {
  const wanted = { ...now, notes: withNotes(current.notes, before.notes, now.notes) };
  const fields = (Object.keys(now) as (keyof MemberDetails)[]).filter(
    (field) =>
      !isDeepStrictEqual(now[field], before[field]) &&
      !isDeepStrictEqual(wanted[field], current[field]) &&
      !(field === 'since' && Math.abs(Date.parse(now.since) - Date.parse(current.since)) < 1000),
  );
  return Object.fromEntries(fields.map((field) => [field, wanted[field]]));
}

/** A row's notes take the place of those that it brought before, and stand under an operator's own. */
function withNotes(current: string, before: string, now: string): string {
  if (now === current || (!before.includes(now) && current.includes(now))) return current;
  if (before && current.includes(before)) return current.replace(before, () => now);
  return [current, now].filter(Boolean).join('\n\n');
}

/** The months are worth their share of the amount last paid, or else of the plan's price. */
function openingOf(details: MemberDetails, plans: AllPlans): OpeningBalance {
  const { monthsLeft: months, paidCents, paidMonths, planId } = details;
  if (months === 0 || paidCents === 0) return { months, cents: 0 };
  const price = paidCents && paidMonths ? { cents: paidCents, months: paidMonths } : findPlan(plans, planId);
  return { months, cents: price ? Math.round((price.cents * months) / price.months) : null };
}
