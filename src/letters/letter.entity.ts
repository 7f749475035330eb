import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Progress } from '../../views/components/desk/letters/letter-progress.js';
import type { PlanId } from '../club/plans.js';
import type { AudienceName } from './audiences.js';

/** A letter to an audience. Once it is started, its id is also its mailing's. */
@Entity('letters')
export class Letter {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('text')
  subject!: string;

  /** Markdown. */
  @Column('text')
  body!: string;

  @Column('text')
  audience!: AudienceName;

  /** How many people an invitation is for. */
  @Column('integer')
  places!: number;

  /** For an audience that asks for one. */
  @Column('text', { nullable: true })
  plan!: PlanId | null;

  /** It is `sending` until its last batch is in the outbox. Some of a `sent` letter's mail may still wait there. */
  @Column('text', { default: 'draft' })
  state!: 'draft' | 'scheduled' | 'sending' | 'sent' | 'stopped';

  /** When it is to start, or did. */
  @Column('timestamptz', { name: 'send_at', nullable: true })
  sendAt!: Date | null;

  /** How many mails have been added. The mail log can't say, once its rows are pruned or erased. */
  @Column('integer', { default: 0 })
  recipients!: number;

  /** How many there should be in the end. A worker counts them, for a letter of more than one batch. */
  @Column('integer', { nullable: true })
  expected!: number | null;

  /** The audience's position that the next batch starts after. */
  @Column('text', { nullable: true })
  position!: string | null;

  /** Copied from the mail log shortly before that is pruned. */
  @Column('jsonb', { name: 'final_progress', nullable: true })
  finalProgress!: Progress | null;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}

export type LetterDraft = Pick<Letter, 'subject' | 'body' | 'audience' | 'places' | 'plan'>;

export const draftOf = ({ subject, body, audience, places, plan }: LetterDraft): LetterDraft => ({
  subject,
  body,
  audience,
  places,
  plan,
});
