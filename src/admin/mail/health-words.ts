import type { Finding } from '../../../views/components/desk/findings.js';
import { counted } from '../../club/counted.js';
import { timeSince } from '../../club/times.js';
import type { MailHealthReport } from '../../mail/mail-health.service.js';
import { throttling } from './throttle-words.js';

const STALLED_MS = 60_000;

/** The state of the mail for someone who is not an engineer, with what to do about each fault. */
export function mailFindings(report: MailHealthReport): Finding[] {
  const { capped, withheld } = report;
  const findings = [
    ...throttling(report),
    worker(report),
    ...leaving(report),
    waiting(report),
    failures(report),
  ];
  if (capped > 0) {
    findings.push({
      tone: 'watch',
      text: `The hourly cap is delaying ${counted(capped, 'mail')}, to leave within the coming hours. If the rush is real, let them go now.`,
      action: {
        label: 'Release now',
        path: '/admin/mail/release',
        confirm: { question: 'All of this mail will be sent at once.', button: 'Yes, send it all' },
      },
    });
  }
  if (withheld > 0) {
    findings.push({
      tone: 'watch',
      text: `${counted(withheld, 'mail')} withheld, because the address had already had its share.`,
      link: { label: 'See withheld mail', href: '/admin/mail?state=withheld' },
    });
  }
  for (const { topic, link } of report.snsConfirmations) {
    findings.push({
      tone: 'watch',
      text: `Amazon wants to report bounces and complaints from the topic ${topic}. If that is yours, confirm it.`,
      link: { label: 'Confirm at Amazon', href: link },
      action: { label: 'Dismiss', path: '/admin/mail/sns-dismissal' },
    });
  }
  return findings;
}

/** Only what delays mail, for a page that shows some waiting. */
export const whyMailWaits = (report: MailHealthReport): Finding[] =>
  [...throttling(report), worker(report), ...leaving(report)].filter(({ tone }) => tone !== 'good');

function worker({ workers, workersWithRedis }: MailHealthReport): Finding {
  if (workers === 0)
    return {
      tone: 'bad',
      text: 'No worker is running. Mail is kept safe, but none leaves until one starts.',
    };
  if (workersWithRedis === 0) {
    return {
      tone: 'bad',
      text: 'The worker can’t reach Redis. Mail is kept safe, and leaves when Redis is back.',
    };
  }
  return { tone: 'good', text: workers === 1 ? 'The worker is alive.' : `${workers} workers are alive.` };
}

/** A live worker proves nothing by itself, so this looks at what has in fact left. */
function leaving({ dueSince, lastSentAt, channels }: MailHealthReport): Finding[] {
  const isOld = (instant: Date | null): boolean => !instant || Date.now() - instant.getTime() > STALLED_MS;
  const last = lastSentAt ? `The last mail left ${timeSince(lastSentAt)} ago.` : '';
  if (dueSince && isOld(dueSince) && isOld(lastSentAt) && !channels.some(({ pausedAt }) => pausedAt)) {
    const advice = 'None is lost. If nothing here says why, restart the worker.';
    return [
      {
        tone: 'bad',
        text: `Mail is not leaving, though some has been due for ${timeSince(dueSince)}. ${advice} ${last}`.trim(),
      },
    ];
  }
  return last ? [{ tone: 'good', text: last }] : [];
}

function waiting({ waiting, retrying, oldestWaitingAt }: MailHealthReport): Finding {
  if (!oldestWaitingAt) return { tone: 'good', text: 'No mail is waiting.' };
  const retries =
    retrying > 0 ? ` The mail server put off ${counted(retrying, 'mail')}, which will be tried again.` : '';
  return {
    tone: retrying > 0 || Date.now() - oldestWaitingAt.getTime() > 5 * 60_000 ? 'watch' : 'good',
    text: `${counted(waiting, 'mail')} waiting, the oldest for ${timeSince(oldestWaitingAt)}.${retries}`,
    link: { label: 'See waiting mail', href: '/admin/mail?state=waiting' },
  };
}

function failures({ failed, failedThisWeek }: MailHealthReport): Finding {
  const link = failed > 0 ? { label: 'See failed mail', href: '/admin/mail?state=failed' } : undefined;
  const inAll = failed > failedThisWeek ? ` The log holds ${counted(failed, 'failed mail')} in all.` : '';
  return failedThisWeek > 0
    ? { tone: 'bad', text: `${counted(failedThisWeek, 'mail')} failed in the last 7 days.${inAll}`, link }
    : { tone: 'good', text: `No mail failed in the last 7 days.${inAll}`, link };
}
