import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Person } from '../../people/person.entity.js';

/** What a line shows in place of a record or a person that is gone. */
export const ERASED = '(erased)';

/** A line under Activity. It names people only by key, so nothing of them stays here once they are erased. */
@Entity('operator_actions')
export class OperatorAction {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  /** The operator's person, which outlasts their account. */
  @Index('operator_actions_operator')
  @ForeignKey(() => Person, { name: 'operator_actions_operator_fk', onDelete: 'SET NULL' })
  @Column('uuid', { name: 'operator_id', nullable: true })
  operatorId!: string | null;

  @Column('text')
  action!: string;

  /** The record that was acted on. */
  @Column('uuid', { name: 'subject_id', nullable: true })
  subjectId!: string | null;

  /** What that record was called: a restaurant, or a letter's subject. */
  @Column('text', { nullable: true })
  subject!: string | null;

  /** Whose record it is. */
  @Index('operator_actions_person')
  @ForeignKey(() => Person, { name: 'operator_actions_person_fk', onDelete: 'SET NULL' })
  @Column('uuid', { name: 'person_id', nullable: true })
  personId!: string | null;

  /** Recognizes a repeat of the post that made this line. See `DeskRequest`. */
  @Index('operator_actions_post', { unique: true, where: 'post_key IS NOT NULL' })
  @Column('text', { name: 'post_key', nullable: true })
  postKey!: string | null;

  /** The page that the action chose to show next, where a repeat leads too. */
  @Column('text', { name: 'led_to', nullable: true })
  ledTo!: string | null;

  @Index('operator_actions_at')
  @Column('timestamptz', { default: () => 'now()' })
  at!: Date;
}
