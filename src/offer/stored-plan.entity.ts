import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { PlanId } from '../club/plans.js';

/** What either the desk or `src/club` can say of a plan, besides its price. */
export type PlanFields = Pick<StoredPlan, 'name' | 'note' | 'isPopular' | 'position' | 'isRetired'>;

/** A plan is retired and never deleted, since entries, subscriptions and mail go on naming it. */
@Entity('plans')
export class StoredPlan {
  @PrimaryColumn('text')
  id!: PlanId;

  @Column('text')
  name!: string;

  @Column('text')
  note!: string;

  @Column('boolean', { name: 'is_popular' })
  isPopular!: boolean;

  @Column('integer')
  position!: number;

  @Column('boolean', { name: 'is_retired' })
  isRetired!: boolean;

  /** It was added at the desk, so `src/club` has no say in it. */
  @Column('boolean', { name: 'is_from_desk' })
  isFromDesk!: boolean;

  /** The fields that no longer follow `src/club`. */
  @Column('text', { name: 'changed_at_desk', array: true })
  changedAtDesk!: (keyof PlanFields)[];
}
