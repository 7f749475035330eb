import { failuresIn, type Verdict } from '../../verdict.js';
import type { Club } from '../club.js';
import { happenings } from '../happenings.js';
import { isNews } from '../letters.js';
import { partnerOf, SPARE } from '../partners.js';
import { WORKERS_DOWN } from '../plan.js';
import { auditCharges } from './charges.js';
import { auditCodes } from './codes.js';
import { auditMail } from './mail.js';
import { auditPackages, packagesOf } from './packages.js';
import { auditPaidMonths } from './paid-months.js';

/** A run in which one of these never took place has proved too little, and fails. */
const MUST_HAPPEN = [
  ...['imported', 'joined', 'invited', 'subscribed', 'declined at Checkout', 'failed payments'],
  ...['bounces', 'packages resent', 'unsubscribed'],
  ...Object.keys(happenings),
  ...['packages', 'news', 'put off for lack of stock', 'cards replaced'],
  ...['kill a worker', 'kill a web process', 'stop and empty Redis', 'crash Postgres', WORKERS_DOWN],
  ...['SMTP throttles', 'Stripe throttles', 'webhooks lost', 'webhooks doubled'],
];

/** Works from what the SMTP server took and what Stripe charged. The club is asked only what it owes and has in stock. */
export async function audit(club: Club): Promise<Verdict> {
  const { mailboxes, diary } = club;
  const packages = packagesOf(club);
  const months = await auditPaidMonths(club, packages);
  const codes = new Set(mailboxes.all.flatMap((mail) => mail.codes));
  const figures: Record<string, number> = {
    ...Object.fromEntries(diary.tally),
    mails: mailboxes.all.length,
    news: mailboxes.all.filter(isNews).length,
    'codes mailed': codes.size,
    'cards replaced': [...codes].filter((code) => partnerOf(code) === SPARE).length,
    ...months.figures,
  };
  const failures = failuresIn({
    ...months.violations,
    ...auditPackages(club, packages),
    ...(await auditCodes(club)),
    ...auditCharges(club),
    ...auditMail(club),
    'Never took place': MUST_HAPPEN.filter((name) => !figures[name]),
  });
  return { figures, failures };
}
