import { Check, Column, Entity, PrimaryColumn } from 'typeorm';

/** The one row that says what is asked of every operator. */
@Entity('desk_rules')
@Check('desk_rules_single', 'id = 1')
export class DeskRules {
  @PrimaryColumn('integer')
  id!: number;

  /** The desk is closed to an operator who has no authenticator app. */
  @Column('boolean', { name: 'requires_second_factor', default: false })
  requiresSecondFactor!: boolean;
}
