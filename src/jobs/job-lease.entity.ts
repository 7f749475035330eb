import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Which process is doing a schedule's run or a kind of long work. */
@Entity('job_leases')
export class JobLease {
  @PrimaryColumn('text')
  name!: string;

  @Column('uuid')
  holder!: string;

  @Column('timestamptz', { name: 'expires_at' })
  expiresAt!: Date;
}
