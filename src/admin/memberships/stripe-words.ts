import type { Finding } from '../../../views/components/desk/findings.js';
import { counted } from '../../club/counted.js';
import { portlandTime } from '../../club/times.js';
import type { ConnectionStatus } from '../../memberships/stripe/stripe-connections.service.js';

export function stripeFindings(status: ConnectionStatus | null): Finding[] {
  if (!status) {
    return [
      {
        tone: 'watch',
        text: 'Stripe is not connected, so nobody can pay by card here. Record paid months on each person’s page.',
      },
    ];
  }
  const { hasWebhook, reconciledAt, trouble } = status;
  const findings: Finding[] = [modeOf(status)];
  if (!hasWebhook) {
    findings.push({
      tone: 'watch',
      text: 'STRIPE_WEBHOOK_SECRET is not set, so renewals, refunds and cancellations arrive only once a day.',
    });
  }
  if (trouble) {
    const text = `${counted(trouble.count, 'request to Stripe keeps', 'requests to Stripe keep')} failing. Nothing is lost, and we keep trying. If it lasts, run “cart-and-table doctor”. The error: ${trouble.error}.`;
    findings.push({ tone: 'bad', text });
  }
  findings.push(
    reconciledAt
      ? {
          tone: 'good',
          text: `Our records were last compared with Stripe’s on ${portlandTime(reconciledAt)}.`,
        }
      : { tone: 'watch', text: 'Our records have yet to be compared with Stripe’s.' },
  );
  return findings;
}

function modeOf({ livemode, isMixed }: ConnectionStatus): Finding {
  if (livemode) return { tone: 'good', text: 'Stripe is connected, and takes real payments.' };
  return isMixed
    ? {
        tone: 'bad',
        text: 'The key is a test one, but this club has had a live one. Real payments are not entered until it is back.',
      }
    : {
        tone: 'watch',
        text: 'Stripe is in test mode. No real money moves, and the months paid now lapse once the key is a live one.',
      };
}
