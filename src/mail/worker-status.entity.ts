import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A running worker's last sign of life. */
@Entity('mail_workers')
export class WorkerStatus {
  @PrimaryColumn('uuid')
  id!: string;

  @Column('timestamptz', { name: 'seen_at' })
  seenAt!: Date;

  @Column('boolean', { name: 'reaches_redis' })
  reachesRedis!: boolean;
}
