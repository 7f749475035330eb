import { Check, Column, Entity, PrimaryColumn } from 'typeorm';

/**
 * The one row that says where this database lives. A backup carries the row along, but not what it describes.
 * A migration that rewrites or replaces this table must empty it, or it is taken for a restore.
 */
@Entity('database_mark')
@Check('database_mark_single', 'id = 1')
export class DatabaseMark {
  @PrimaryColumn('integer')
  id!: number;

  /** The same in every copy of the database. */
  @Column('uuid', { name: 'club_id', generated: 'uuid' })
  clubId!: string;

  /** This table's own OID. A restore makes the table anew, while VACUUM FULL and pg_upgrade keep it. */
  @Column('bigint', { name: 'table_oid' })
  tableOid!: string;

  /**
   * The transaction that wrote this row, and so its `xmin` until a restore writes it again. The OID is not enough:
   * two fresh clusters hand out the same ones, and a restore of data alone keeps them.
   */
  @Column('text', { name: 'written_by' })
  writtenBy!: string;

  /** The cluster's identifier. pg_upgrade changes it, and starts the timelines afresh. */
  @Column('text', { nullable: true })
  cluster!: string | null;

  /** The timeline, which a recovery or a failover changes, and the database's OID, which a copy does not share. */
  @Column('text', { nullable: true })
  branch!: string | null;

  @Column('timestamptz', { name: 'postgres_started_at' })
  postgresStartedAt!: Date;

  /** Renewed while the club runs, so that a backup tells how old it is. */
  @Column('timestamptz', { name: 'seen_at' })
  seenAt!: Date;
}

/** As SQL over the mark: how the database has left its place, as a `RestoreCause`, or NULL when it has not. */
export const HOW_MOVED = `CASE
  WHEN database_mark.table_oid <> database_mark.tableoid::bigint OR written_by <> database_mark.xmin::text THEN 'backup'
  WHEN cluster = cluster_id() AND branch <> database_branch() THEN 'recovery' END`;
