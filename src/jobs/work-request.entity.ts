import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** Says that a kind of long work has something to do. It is deleted once that work has run to its end. */
@Entity('work_requests')
export class WorkRequest {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('text')
  name!: string;

  @Column('timestamptz', { name: 'due_at' })
  dueAt!: Date;

  /** The runs of this work that have not ended in good order, one that is under way included. */
  @Column('integer', { default: 0 })
  deaths!: number;
}
