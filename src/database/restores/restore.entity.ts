import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import { HOW_MOVED } from './database-mark.entity.js';

/** What happened, in words for an operator. The keys are stored. */
export const restoreCauses = {
  backup: 'The database was restored from a backup.',
  recovery: 'The database was recovered to an earlier moment, or a standby or a copy took its place.',
  snapshot: 'The database has gone back in time, as when a disk is put back from a snapshot.',
  command: 'The club was put on hold from the command line, as after a restore.',
};

export type RestoreCause = keyof typeof restoreCauses;

/** A time that the database went back. The club is on hold until it is released. */
@Entity('restores')
export class Restore {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('text')
  cause!: RestoreCause;

  /** What was done after this may be missing. */
  @Column('timestamptz', { name: 'data_from' })
  dataFrom!: Date;

  /** When the hold began, by the club's clock. Nothing that was done after this is missing. */
  @Column('timestamptz', { name: 'lost_until' })
  lostUntil!: Date;

  /** The operator's choice at each step, by the step's name. */
  @Column('jsonb', { default: {} })
  answers!: Partial<Record<string, string>>;

  /** By Postgres's clock, like the sessions and mails that are compared with it. */
  @Column('timestamptz', { name: 'noticed_at', default: () => 'now()' })
  noticedAt!: Date;

  @Column('timestamptz', { name: 'released_at', nullable: true })
  releasedAt!: Date | null;
}

// These read the mark itself, so they hold from the moment of a restore, before any process has noticed it.
// Nothing is deleted or flagged for them, so they also hold for rows that a slow restore loads later.

const UNNOTICED = `EXISTS (SELECT FROM database_mark WHERE ${HOW_MOVED} IS NOT NULL)`;
const HELD = 'released_at IS NULL';

const lastNoticed = (condition: string): string => `(SELECT CASE WHEN ${UNNOTICED} THEN 'infinity'
  ELSE coalesce((SELECT max(noticed_at) FROM restores WHERE ${condition}), '-infinity') END)`;

/** As SQL: a row that was made before this instant came out of a backup. */
export const LAST_RESTORE = lastNoticed('true');

/** The same while the hold lasts, and `-infinity` otherwise. */
export const HOLD_BEGAN = lastNoticed(HELD);

export const HOLD_IS_ON = `(${UNNOTICED} OR EXISTS (SELECT FROM restores WHERE ${HELD}))`;

/**
 * As SQL: `instant`, which is by the club's clock, on Postgres's. It is NULL unless a hold is on and the instant
 * came before it, and no earlier than the backup.
 */
export const beforeHold = (instant: string): string => `(
  SELECT noticed_at - (lost_until - greatest(${instant}, data_from))
  FROM restores WHERE ${HELD} AND ${instant} < lost_until)`;
