import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Switch } from '../club/switches.js';

/** A switch that was never turned on has no row. */
@Entity('switches')
export class StoredSwitch {
  @PrimaryColumn('text')
  name!: Switch;

  @Column('boolean', { name: 'is_on' })
  isOn!: boolean;

  @Column('date', { name: 'changed_on' })
  changedOn!: string;
}
