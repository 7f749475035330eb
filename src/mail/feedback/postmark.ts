import { textAt, timeAt, type Report, type ReportReader } from './report.js';

/** The other types, such as `SoftBounce`, `Blocked` and `AutoResponder`, say nothing lasting about the address. */
const reasons = new Map<string, Report['reason']>([
  ['HardBounce', 'bounce'],
  ['BadEmailAddress', 'bounce'],
  ['SpamComplaint', 'complaint'],
]);

/** https://postmarkapp.com/developer/webhooks/spam-complaint-webhook, whose fields a bounce shares. */
export const postmark: ReportReader = (event) => {
  const reason = reasons.get(textAt(event, 'Type'));
  if (!reason) return [];
  return [
    {
      reason,
      address: textAt(event, 'Email'),
      at: timeAt(event, 'BouncedAt'),
      detail: textAt(event, 'Details'),
    },
  ];
};
