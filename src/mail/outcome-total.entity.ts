import { Column, Entity, PrimaryColumn } from 'typeorm';

/** How many tries ever ended one way. Kept apart from the outbox, whose rows are pruned. */
@Entity('mail_outcomes')
export class OutcomeTotal {
  @PrimaryColumn('text')
  outcome!: string;

  @Column('bigint')
  total!: string;
}
