import type { Finding } from '../../../views/components/desk/findings.js';
import { counted, figure } from '../../club/counted.js';
import type { MailHealthReport } from '../../mail/mail-health.service.js';
import type { ChannelState } from '../../mail/push-back/channel-state.entity.js';
import type { SmtpFault } from '../../mail/push-back/refusal.js';

const BUSY =
  'Your mail provider is turning all mail away as too much. That usually passes. If it lasts, ask them for a higher limit.';
const UNKNOWN =
  'The mail server refuses one mail after another in the same way, or can’t be reached. Look at your provider’s status page, and at your account there.';

/** What is happening, and what an owner can do about it. */
const causes: Partial<Record<SmtpFault, string>> = {
  quota:
    'Your mail provider’s sending quota is used up. Wait for it to renew, or raise it in your account there.',
  sender:
    'Your mail provider does not accept the club’s sender address. Verify the address in MAIL_FROM, or its domain, in your account there.',
  login: 'Your mail provider refuses the login. Have the mail settings mended.',
  tls: 'No secure connection to the mail server can be made. Have the mail settings mended.',
  pace: BUSY,
  connections: BUSY,
};

/** Whether the mail provider has paused, slowed or deferred the mail that waits. */
export function throttling({ channels, waiting, turnedAway, turnedAwayAnswer }: MailHealthReport): Finding[] {
  if (waiting === 0) return [];
  const findings = channels.map((channel) => (channel.pausedAt ? paused(channel) : slowed(channel)));
  if (turnedAwayAnswer) {
    findings.push({
      tone: 'watch',
      text: `The mail server turns ${counted(turnedAway, 'mail')} away, though it took others. They are tried again twice a minute.`,
      detail: turnedAwayAnswer,
    });
  }
  return findings;
}

function paused({ name, fault, answer }: ChannelState): Finding {
  const what =
    name === 'letters'
      ? 'Letters are paused, but other mail is not. None is lost.'
      : 'Mail is paused, and none is lost.';
  return {
    tone: 'bad',
    text: `${what} ${causes[fault ?? 'unknown'] ?? UNKNOWN} It is tried every minute, and leaves by itself once it is taken.`,
    detail: answer ?? undefined,
  };
}

function slowed({ name, perSecond }: ChannelState): Finding {
  return {
    tone: 'watch',
    text: `Your mail provider asked for a slower pace, so about ${figure(Math.round((perSecond ?? 0) * 60))} ${name === 'letters' ? 'letters' : 'mails'} leave each minute. Password resets still go first, and you need do nothing.`,
  };
}
