import { Check, Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { ActivityKey } from './wording.js';

/** A line of a partner's counter has the partner as its subject. */
export type Actor =
  | { kind: 'operator' | 'member'; personId: string | null }
  | { kind: 'counter' | 'stripe' | 'club' | 'command'; personId?: undefined };

/** It names people only by id, so nothing of them stays here once they are erased. */
@Entity('activity_lines')
@Index('activity_lines_search', { synchronize: false })
@Check('activity_lines_actor_kind', `actor IN ('operator', 'member', 'counter', 'stripe', 'club', 'command')`)
export class ActivityLine {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Index('activity_lines_key')
  @Column('text')
  key!: ActivityKey;

  @Column('jsonb', { default: {} })
  facts!: object;

  @Column('text')
  actor!: Actor['kind'];

  /** The operator's or member's person, which outlasts their account. */
  @Index('activity_lines_actor')
  @ForeignKey('people', { name: 'activity_lines_actor_fk', onDelete: 'SET NULL' })
  @Column('uuid', { name: 'actor_id', nullable: true })
  actorId!: string | null;

  @Column('uuid', { name: 'subject_id', nullable: true })
  subjectId!: string | null;

  @Column('text', { nullable: true })
  subject!: string | null;

  @Index('activity_lines_person')
  @ForeignKey('people', { name: 'activity_lines_person_fk', onDelete: 'SET NULL' })
  @Column('uuid', { name: 'person_id', nullable: true })
  personId!: string | null;

  /** Recognizes a repeat of the post that made this line. */
  @Index('activity_lines_post', { unique: true, where: 'post_key IS NOT NULL' })
  @Column('text', { name: 'post_key', nullable: true })
  postKey!: string | null;

  /** The page that the action chose to show next, where a repeat leads too. */
  @Column('text', { name: 'led_to', nullable: true })
  ledTo!: string | null;

  @Index('activity_lines_at')
  @Column('timestamptz', { default: () => 'now()' })
  at!: Date;
}
