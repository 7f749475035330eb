import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { SendResult } from './outcome.js';

/** How many tries ever ended one way. Kept apart from the outbox, whose rows are pruned. */
@Entity('mail_outcomes')
export class OutcomeTotal {
  @PrimaryColumn('text')
  outcome!: SendResult;

  @Column('bigint')
  total!: string;
}
