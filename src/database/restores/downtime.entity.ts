import { Column, Entity, PrimaryColumn } from 'typeorm';

/**
 * A long gap in the club's running, across a restart of Postgres. A whole machine that is put back from a snapshot
 * leaves the same trace as a power cut, so the row stays until an operator says which it was.
 */
@Entity('downtimes')
export class Downtime {
  @PrimaryColumn('timestamptz', { name: 'began_at' })
  beganAt!: Date;

  @Column('timestamptz', { name: 'ended_at' })
  endedAt!: Date;
}
