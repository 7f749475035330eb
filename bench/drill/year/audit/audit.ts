import { failuresIn, type Verdict } from '../../verdict.js';
import { auditArrivals } from './arrivals.js';
import { auditTrade, TRADE_MUST_HAPPEN } from './cards-and-money.js';
import { auditCharges } from './charges.js';
import { auditDates } from './dates.js';
import { auditClaims, claimsOf } from './due.js';
import type { Evidence } from './evidence.js';
import { livesOf } from './lives.js';
import { auditMail } from './mail.js';
import { auditPackages } from './packages.js';
import { auditPaidMonths } from './paid-months.js';
import { sightingsOf } from './sightings.js';
import { SUBJECTS } from './told.js';

/** A run in which one of these, or of the sightings, never took place has proved too little, and fails. */
const MUST_HAPPEN = [
  ...['moved in from Stripe', 'moved in from a sheet', 'imported', 'joined', 'unsubscribed'],
  ...['invited by letter', 'invited by places', 'subscribed', 'declined at Checkout'],
  ...['gifts bought', 'gifts paid in cash', 'gifts accepted', 'paid cash', 'paid cash after the hour'],
  ...['skipped', 'skipped a month ahead', 'unskipped', 'paused', 'resumed', 'resumed after the hour'],
  ...['paused until the 15th', 'paused over the 15th', 'paused until next month'],
  ...['cards expired', 'cards mended', 'changed plan', 'canceled'],
  ...['refunded', 'refunded unheard before the hour', 'stock came once its month was over'],
  ...['changed address', 'mailboxes gone', 'bounces', 'packages resent', 'erased'],
  ...['kill a worker', 'kill a web process', 'stop and empty Redis', 'crash Postgres'],
  ...['SMTP throttles', 'Stripe throttles', 'webhooks lost', 'webhooks doubled'],
  ...[
    'Stripe and every worker down on the 15th',
    'a backup restored after the shipment',
    'receipts given to the desk',
  ],
  ...TRADE_MUST_HAPPEN,
  ...SUBJECTS.map((subject) => `dates of ${subject} that held`),
];

export function audit(evidence: Evidence): Verdict {
  const lives = livesOf(evidence);
  const claims = claimsOf(evidence, lives);
  const dates = auditDates(evidence, lives, claims);
  const trade = auditTrade(evidence);
  const sightings = { ...sightingsOf(evidence, lives, claims), ...trade.sightings };
  const figures = { ...Object.fromEntries(evidence.diary.tally), ...sightings, ...dates.figures };
  const failures = failuresIn({
    ...auditPackages(evidence, lives),
    ...auditPaidMonths(evidence, lives),
    ...auditClaims(evidence, claims),
    ...dates.violations,
    ...auditArrivals(evidence, lives),
    ...trade.violations,
    ...auditCharges(evidence, lives),
    ...auditMail(evidence, lives),
    'Never took place': [...MUST_HAPPEN, ...Object.keys(sightings)].filter((name) => !figures[name]),
  });
  return { figures, failures };
}
