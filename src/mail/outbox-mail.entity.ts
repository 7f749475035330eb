import { Check, Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { EmailKind } from '../../views/emails/index.js';
import { HOLD_BEGAN } from '../database/restores/restore.entity.js';

export const mailStates = ['waiting', 'sent', 'failed', 'cancelled', 'withheld'] as const;
export type MailState = (typeof mailStates)[number];

/** The states from which a mail can still go out, by itself or when an operator says so. */
export const UNSENT: readonly MailState[] = ['waiting', 'failed', 'withheld'];

/** Why a mail waits through no fault of its own: its kind's hourly cap, or a fault of the SMTP account or server. */
export type MailDelay = 'cap' | 'settings';

/** What came back about a mail, from the provider or through its unsubscribe link. `bounced`: it did not arrive. */
export type Feedback = 'bounced' | 'complained' | 'unsubscribed';

/** As SQL: every mail but those that were sent and drew no feedback. */
export const UNSETTLED = `(state <> 'sent' OR feedback IS NOT NULL)`;

/** One mail, from the transaction that asks for it until it is pruned. Whether it is on the queue is never recorded. */
@Entity('outbox')
@Check('outbox_state', `state IN ('waiting', 'sent', 'failed', 'cancelled', 'withheld')`)
@Index('outbox_due', ['priority', 'createdAt', 'dueAt'], { where: `state = 'waiting'` })
@Index('outbox_sent', ['priority', 'finishedAt'], { where: `state = 'sent'` })
@Index('outbox_refusal', ['refusal', 'refusedAt'], { where: 'refusal IS NOT NULL' })
@Index('outbox_recipient', ['recipient', 'kind', 'createdAt'])
@Index('outbox_created', ['createdAt'])
@Index('outbox_kind', ['kind', 'createdAt'])
@Index('outbox_not_sent', ['state', 'createdAt'], { where: `state <> 'sent'` })
@Index('outbox_mailing', ['mailingId', 'aboutId', 'copy'], { unique: true, where: 'mailing_id IS NOT NULL' })
@Index('outbox_mailing_unsettled', ['mailingId', 'state'], {
  where: `mailing_id IS NOT NULL AND ${UNSETTLED}`,
})
@Index('outbox_feedback', ['feedback', 'createdAt'], { where: 'feedback IS NOT NULL' })
@Index('outbox_search', { synchronize: false })
export class OutboxMail {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  kind!: EmailKind;

  /** Lower goes first. */
  @Column('smallint')
  priority!: number;

  @Column('text')
  recipient!: string;

  /** Whose it is. Null for a notice to `OPERATOR_EMAIL`, and for a farewell. */
  @Index('outbox_person')
  @ForeignKey('people', { name: 'outbox_person_fk', onDelete: 'CASCADE' })
  @Column('uuid', { name: 'person_id', nullable: true })
  personId!: string | null;

  /** The record that the mail is about, which its links are signed for. */
  @Index('outbox_about')
  @Column('uuid', { name: 'about_id', nullable: true })
  aboutId!: string | null;

  @Column('integer', { name: 'about_version', default: 0 })
  aboutVersion!: number;

  /** What the template shows. Never a link or any other secret. */
  @Column('jsonb')
  props!: object;

  /** Set on each copy of a letter. The props that all copies share are stored once, in the mailing. */
  @Column('uuid', { name: 'mailing_id', nullable: true })
  mailingId!: string | null;

  /** A record gets one mail from a mailing. The copies that a merge brings it are numbered from 1. */
  @Column('integer', { default: 0 })
  copy!: number;

  @Column('text', { name: 'message_id' })
  messageId!: string;

  @Column('text')
  state!: MailState;

  /** Whether the mail has yet to pass its kind's hourly cap. */
  @Column('boolean', { default: false })
  capped!: boolean;

  @Column('text', { nullable: true })
  hold!: MailDelay | null;

  @Column('integer', { default: 0 })
  attempts!: number;

  @Column('text', { name: 'last_answer', nullable: true })
  lastAnswer!: string | null;

  /** The last refusal's `signature`. It stays once the mail is sent, as evidence that the refusal was transient. */
  @Column('text', { nullable: true })
  refusal!: string | null;

  @Column('timestamptz', { name: 'refused_at', nullable: true })
  refusedAt!: Date | null;

  /** How often it got that refusal again although other mail was accepted in between. */
  @Column('integer', { default: 0 })
  strikes!: number;

  @Column('text', { nullable: true })
  feedback!: Feedback | null;

  /** The time that the provider's report gave, by which a repeat of it is known. */
  @Column('timestamptz', { name: 'reported_at', nullable: true })
  reportedAt!: Date | null;

  @Column('timestamptz', { name: 'due_at', default: () => 'now()' })
  dueAt!: Date;

  /** Until then one worker is sending it, and no other may. */
  @Column('timestamptz', { name: 'leased_until', nullable: true })
  leasedUntil!: Date | null;

  /** Not the transaction's time, so that the mails of one transaction keep their order. */
  @Column('timestamptz', { name: 'created_at', default: () => 'clock_timestamp()' })
  createdAt!: Date;

  @Column('timestamptz', { name: 'finished_at', nullable: true })
  finishedAt!: Date | null;
}

/** As SQL: it came out of a backup or was written again, so it may have left already, and the hold is still on. */
export const ON_HOLD = `created_at < ${HOLD_BEGAN}`;

/** The rows that a worker may take now, as SQL. */
export const SENDABLE = `state = 'waiting' AND due_at <= now() AND (leased_until IS NULL OR leased_until < now())
  AND NOT ${ON_HOLD}`;

/** For other modules to join: the records whose mail of this kind waits, or was sent and did not bounce. */
export const mailedAbout = (kind: EmailKind, how: 'waiting' | 'arrived'): string =>
  `SELECT about_id FROM outbox WHERE kind = '${kind}' AND about_id IS NOT NULL
     AND ${how === 'waiting' ? `state = 'waiting'` : `state = 'sent' AND feedback IS DISTINCT FROM 'bounced'`}`;

/** The change that cancels a mail. */
export const canceled = (): Partial<OutboxMail> => ({
  state: 'cancelled',
  hold: null,
  finishedAt: new Date(),
});
