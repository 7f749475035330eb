import type { Violations } from '../../verdict.js';
import { DAY_MS, dayIn, dayOf, instantOf, MINUTE_MS, timeOf } from './calendar.js';
import type { Entries, Evidence, Gift, Mail } from './evidence.js';
import { isGift, isInvitation, isLapse } from './kinds-of-mail.js';
import { billsOf, type Life } from './lives.js';
import { firstChance, isWithin } from './visits.js';

const KEPT_UNTIL =
  /keep your place until \w+, (?<day>\w+ \d+) at (?<hour>\d+):(?<minute>\d\d)\s(?<half>[AP])M/;
const DELIVERY = /Delivery:?\s+(\w+ \d+, \d{4})/;

/** Places are filled and kept for as long as was said, and gifts come on their day. */
export function auditArrivals({ diary }: Evidence, lives: Life[]): Violations {
  const byName = new Map(lives.map((life) => [life.name, life]));
  return {
    'More or fewer invitations than there were places': diary.admissions
      .filter(({ places, waiting, invited }) => invited !== Math.min(places, waiting))
      .map(
        ({ date, places, waiting, invited }) => `${invited} of ${waiting} for ${places} on ${dayOf(date)}`,
      ),
    'A place that was not kept until the time that was told, or did not pass on then': lives.flatMap((life) =>
      life.mails
        .filter((mail) => !wasKept(diary, life, mail))
        .map(({ subject, date }) => `${life.name}, by "${subject}" at ${timeOf(date)}`),
    ),
    'Invited twice': lives
      .filter(({ mails }) => new Set(mails.filter(isInvitation).map(({ messageId }) => messageId)).size > 1)
      .map(({ name }) => name),
    'A gift that did not come on the day that its buyer was told': diary.gifts
      .filter((gift) => !cameOnItsDay(diary, gift, byName))
      .map(({ buyer, recipient, sendOn }) => `from ${buyer} to ${recipient} for ${sendOn}`),
  };
}

function keptUntil({ text, date }: Mail): Date | undefined {
  const { day, hour, minute = '', half } = KEPT_UNTIL.exec(text)?.groups ?? {};
  if (!day) return undefined;
  const time = `${String((Number(hour) % 12) + (half === 'P' ? 12 : 0)).padStart(2, '0')}:${minute}`;
  const year = Number(dayOf(date).slice(0, 4));
  return [year, year + 1]
    .map((one) => instantOf(`${dayIn(`${day}, ${one}`)}T${time}`))
    .find((until) => until > date);
}

function wasKept(diary: Entries, life: Life, mail: Mail): boolean {
  const [until, lapsed] = [keptUntil(mail), life.mails.find(isLapse)?.date];
  if (!until) return true;
  if (billsOf(life).length > 0) return !lapsed;
  const { restore, outage } = diary;
  // An invitation that a restore took out begins its week again.
  const isLost = restore && isWithin(mail.date, { from: restore.backedUp, to: restore.restored });
  const end =
    isLost && restore.released
      ? Math.max(Number(until), Number(restore.released) + 7 * DAY_MS)
      : Number(until);
  // The time is told without its seconds, and the club looks once a minute. Stripe has to say that nothing was paid.
  const chance = firstChance(diary, new Date(end + 2 * MINUTE_MS), outage ? [outage] : []);
  return lapsed ? isWithin(lapsed, { from: until, to: chance?.to }) : !chance;
}

function cameOnItsDay(diary: Entries, gift: Gift, lives: Map<string, Life>): boolean {
  const mailsOf = (name: string): Mail[] =>
    lives.get(name)?.mails.filter(({ date }) => date >= gift.paidAt) ?? [];
  const isTold = mailsOf(gift.buyer).some(({ text }) => {
    const [, day] = DELIVERY.exec(text) ?? [];
    return day && dayIn(day) === gift.sendOn;
  });
  const from = new Date(Math.max(instantOf(`${gift.sendOn}T07:00`).getTime(), gift.paidAt.getTime()));
  const came = mailsOf(gift.recipient).find(isGift)?.date;
  return isTold && came !== undefined && isWithin(came, { from, to: firstChance(diary, from)?.to });
}
