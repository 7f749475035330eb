import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';

@Entity('operator_actions')
export class OperatorAction {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  /** Their address at the time, which outlasts their account. */
  @Column('text')
  operator!: string;

  @Column('text')
  action!: string;

  /** Only an id, so that nothing about a person stays here once they are erased. */
  @Column('uuid', { name: 'subject_id', nullable: true })
  subjectId!: string | null;

  @Index('operator_actions_at')
  @Column('timestamptz', { default: () => 'now()' })
  at!: Date;
}
