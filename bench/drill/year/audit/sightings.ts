import { hourOf, MINUTE_MS, monthOf } from './calendar.js';
import { partnerOf, SPARE } from './codes.js';
import type { Claim } from './due.js';
import type { Evidence } from './evidence.js';
import { isLapse, isNews, isPriceNotice } from './kinds-of-mail.js';
import { billsOf, type Life } from './lives.js';
import { isAmong, isAtEarlierPrice, offerOn } from './paid-months.js';
import { isWithin } from './visits.js';

/** What the year is for, and the drill cannot simply do: it has to come about, and show in the records. */
export function sightingsOf(
  { diary, mails }: Evidence,
  lives: Life[],
  claims: Claim[],
): Record<string, number> {
  const payments = lives.flatMap((life) => life.payments);
  const renewals = lives
    .flatMap((life) => billsOf(life).slice(1))
    .filter(({ date }) => offerOn(diary, date).length > 0);
  const minutesPastHour = renewals.map(
    ({ date }) => (date.getTime() - hourOf(monthOf(date)).getTime()) / MINUTE_MS,
  );
  const earlier = payments.filter((payment) => isAtEarlierPrice(diary, payment));
  const due = claims.filter(({ dueAt }) => dueAt);
  const [firstPlans = [], lastPlans = []] = [diary.offers[0]?.plans, diary.offers.at(-1)?.plans];
  const { outage } = diary;
  return {
    mails: mails.length,
    news: mails.filter(isNews).length,
    packages: claims.filter(({ came }) => came).length,
    'packages for a renewal after the hour': due.filter(
      ({ dueAt, came, shipment }) => came && Number(dueAt) > Number(hourOf(shipment.month)),
    ).length,
    'packages while Stripe was down': due.filter(({ came }) => came && outage && isWithin(came, outage))
      .length,
    'packages that waited for stock': due.filter(({ came, isPastStock }) => came && isPastStock).length,
    'months kept for lack of stock': due.filter(({ came, isPastStock }) => !came && isPastStock).length,
    'cards replaced': new Set(mails.flatMap(({ codes }) => codes.filter((code) => partnerOf(code) === SPARE)))
      .size,
    'months paid by card': payments.reduce((sum, { months }) => sum + months, 0),
    'failed payments': renewals.filter(({ date, paid }) => Number(paid) !== Number(date)).length,
    'renewals in the hour before 8:00': minutesPastHour.filter((minutes) => minutes >= -60 && minutes < 0)
      .length,
    'renewals in the hour after 8:00': minutesPastHour.filter((minutes) => minutes >= 0 && minutes <= 60)
      .length,
    'notices of a new price': mails.filter(isPriceNotice).length,
    'renewals at a new price': renewals.filter(
      (bill) => isAmong(lastPlans, bill) && !isAmong(firstPlans, bill),
    ).length,
    'renewals at an earlier price': earlier.length,
    'renewals of the retired plan': earlier.filter(
      (one) => !lastPlans.some(({ months }) => months === one.months),
    ).length,
    'invitations that lapsed': mails.filter(isLapse).length,
  };
}
