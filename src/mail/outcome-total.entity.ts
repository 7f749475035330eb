import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Result } from './outcome.js';

/** How many tries ever ended one way. Kept apart from the outbox, whose rows are pruned. */
@Entity('mail_outcomes')
export class OutcomeTotal {
  @PrimaryColumn('text')
  outcome!: Result;

  @Column('bigint')
  total!: string;
}
