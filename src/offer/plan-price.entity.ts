import { Check, Column, Entity, ForeignKey, PrimaryGeneratedColumn } from 'typeorm';
import type { PlanId } from '../club/plans.js';

/** A price that is or was in force. A trigger refuses any change, and a plan's price is its row with the highest id. */
@Entity('plan_prices')
@Check('plan_prices_positive', 'months > 0 AND cents > 0')
export class PlanPrice {
  @PrimaryGeneratedColumn('identity', { generatedIdentity: 'ALWAYS' })
  id!: number;

  @ForeignKey('plans', { name: 'plan_prices_plan_fk' })
  @Column('text', { name: 'plan_id' })
  planId!: PlanId;

  @Column('integer')
  months!: number;

  /** What one bill comes to. */
  @Column('integer')
  cents!: number;

  /** Otherwise it came from `src/club`, and an edit there replaces it. */
  @Column('boolean', { name: 'is_from_desk' })
  isFromDesk!: boolean;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}
