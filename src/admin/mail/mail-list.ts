import { isUUID } from 'class-validator';
import type { ListingView } from '../../../views/components/desk/mail/do-not-mail.js';
import { emailKinds, emails, type EmailKind } from '../../../views/emails/index.js';
import type { MailRow } from '../../../views/pages/admin/mail/mail.page.js';
import { portlandTime } from '../../club/times.js';
import type { Listing } from '../../mail/do-not-mail/listing.entity.js';
import { providers } from '../../mail/feedback/providers.js';
import { mailStates, type Feedback, type MailState, type OutboxMail } from '../../mail/outbox-mail.entity.js';
import { OneOf, Text } from '../../web/forms/fields.js';
import { ListFilter } from '../lists.js';

export class MailFilter extends ListFilter {
  @OneOf(['', ...mailStates], 'There is no such state', '')
  state!: MailState | '';

  @OneOf(['', ...emailKinds], 'There is no such kind of mail', '')
  kind!: EmailKind | '';

  @OneOf(['', 'bounced', 'complained', 'unsubscribed'], 'There is no such response', '')
  feedback!: Feedback | '';

  @Text('The letter', { max: 36, optional: true, rule: [isUUID, 'There is no such letter'] })
  letter!: string;
}

export const kindLabels: Record<string, string> = Object.fromEntries(
  emailKinds.map((kind) => [kind, emails[kind].label]),
);

export const mailRow = (mail: OutboxMail): MailRow => ({
  id: mail.id,
  recipient: mail.recipient,
  personId: mail.personId,
  kind: kindLabels[mail.kind] ?? mail.kind,
  state: mail.state,
  feedback: mail.feedback,
  attempts: mail.attempts,
  lastAnswer: mail.lastAnswer ?? '',
  note: noteOn(mail),
  createdAt: portlandTime(mail.createdAt),
});

export const listingView = ({ reason, source, listedAt }: Listing): ListingView => ({
  reason,
  source: sourceInWords(source),
  at: portlandTime(listedAt),
});

function sourceInWords(source: string): string {
  const provider = providers.get(source);
  if (provider) return `reported by ${provider.label}`;
  return (
    { smtp: 'refused by the mail server', import: 'from an imported list' }[source] ??
    'through a letter’s link'
  );
}

function noteOn({ state, hold, dueAt, createdAt, finishedAt }: OutboxMail): string {
  if (state === 'withheld') return 'This address had already had its share';
  if (finishedAt) return finishedAt.getTime() - createdAt.getTime() < 60_000 ? '' : portlandTime(finishedAt);
  if (hold === 'settings') return 'Waits until the mail server takes it';
  if (dueAt <= new Date()) return 'Due now';
  return `${hold === 'cap' ? 'Behind the hourly cap until' : 'Next try'} ${portlandTime(dueAt)}`;
}
