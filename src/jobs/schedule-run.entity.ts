import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A run that has finished. */
@Entity('schedule_runs')
export class ScheduleRun {
  @PrimaryColumn('text')
  name!: string;

  @PrimaryColumn('timestamptz', { name: 'due_at' })
  dueAt!: Date;

  @Column('timestamptz', { name: 'finished_at', default: () => 'now()' })
  finishedAt!: Date;
}
