import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { Clock } from '../../config/clock.js';
import { Log } from '../../config/log.js';
import { repeat } from '../../config/repeat.js';
import { Settings } from '../../config/settings.js';
import { DataKey } from '../data-key.js';
import { HOW_MOVED } from './database-mark.entity.js';
import { Downtime } from './downtime.entity.js';
import { Hold } from './hold.service.js';
import { restoreCauses, type RestoreCause } from './restore.entity.js';

const LOOK_EVERY_MS = 2000;
const RENEW_EVERY_MS = 10_000;
/** A reboot takes less. */
const LONG_DOWNTIME_MS = 30 * 60_000;

interface Sighting {
  moved: RestoreCause | null;
  postgresRestarted: boolean;
  seenAt: Date;
  /** Changes whenever the mark is written. */
  version: string;
  lastRestoreId: string | null;
}

const SIGHTING = `SELECT ${HOW_MOVED} AS moved, postgres_started_at <> pg_postmaster_start_time() AS "postgresRestarted",
    seen_at AS "seenAt", xmin::text AS version,
    (SELECT id FROM restores ORDER BY noticed_at DESC LIMIT 1) AS "lastRestoreId"
  FROM database_mark`;

const COLUMNS = 'table_oid, written_by, cluster, branch, postgres_started_at, seen_at';
const HERE_AND_NOW = `'database_mark'::regclass::oid::bigint, pg_current_xact_id()::xid::text, cluster_id(),
  database_branch(), pg_postmaster_start_time(), $1`;

/** Keeps the database's mark, and begins a hold when it no longer fits. Every process does, for as long as it runs. */
@Injectable()
export class RestoreWatch implements OnApplicationBootstrap, OnModuleDestroy {
  private stop?: () => void;
  private lastRestoreId?: string | null;
  private firstSeenAt?: Date;

  constructor(
    private readonly database: DataSource,
    private readonly hold: Hold,
    private readonly dataKey: DataKey,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** A new database has no mark yet, and nor has one from a release that kept none. */
  async onApplicationBootstrap(): Promise<void> {
    await this.database.query(
      `INSERT INTO database_mark (id, ${COLUMNS}) VALUES (1, ${HERE_AND_NOW}) ON CONFLICT DO NOTHING`,
      [this.clock.now()],
    );
    await this.look();
    this.stop = repeat(LOOK_EVERY_MS, () => this.look());
  }

  onModuleDestroy(): void {
    this.stop?.();
  }

  /** For a restore that leaves no trace. Gives when the club last ran before this process, as far as the data knows. */
  async holdByHand(alongWith: (transaction: EntityManager) => Promise<void>): Promise<Date> {
    const dataFrom = this.firstSeenAt ?? this.clock.now();
    await this.findLoss();
    await this.database.transaction(async (transaction) => {
      await this.hold.begin(transaction, 'command', dataFrom);
      await alongWith(transaction);
    });
    return dataFrom;
  }

  private async look(): Promise<void> {
    const [sighting] = await this.database.query<Sighting[]>(SIGHTING);
    if (!sighting) return; // A restore is still loading it.
    const { moved, postgresRestarted, seenAt, lastRestoreId } = sighting;
    this.firstSeenAt ??= seenAt;

    // The restored database may have a key of its own, and a locked key may have been replaced.
    if (moved ?? (lastRestoreId !== this.lastRestoreId || !this.dataKey.isOpen))
      await this.dataKey.reload(this.database.manager, this.settings.secrets);
    this.lastRestoreId = lastRestoreId;

    // A disk that was put back from a snapshot looks to Postgres like a crash, so only others can tell.
    const isBehind = (moved !== null || postgresRestarted) && (await this.findLoss());
    const cause = moved ?? (isBehind && !(await this.hold.isOn()) ? 'snapshot' : null);
    if (cause) return this.notice(sighting, cause);

    // A command that has no Redis leaves the asking to the next process that has.
    if (postgresRestarted && !this.settings.redisUrl) return;
    if (postgresRestarted) await this.noteDowntime(seenAt);
    if (postgresRestarted || Math.abs(this.clock.now().getTime() - seenAt.getTime()) > RENEW_EVERY_MS)
      await this.renew(this.database.manager, sighting);
  }

  /** A trial run, whose mail reaches nobody, is stopped every evening and asks nothing. */
  private async noteDowntime(beganAt: Date): Promise<void> {
    const endedAt = this.clock.now();
    if (endedAt.getTime() - beganAt.getTime() > LONG_DOWNTIME_MS && !this.settings.inboxUrl)
      await this.database.manager.upsert(Downtime, { beganAt, endedAt }, ['beganAt']);
  }

  private async findLoss(): Promise<boolean> {
    let found = false;
    for (const step of this.hold.steps) if (await step.findLoss?.(this.database.manager)) found = true;
    return found;
  }

  private notice(sighting: Sighting, cause: RestoreCause): Promise<void> {
    return this.database.transaction(async (transaction) => {
      if (!(await this.renew(transaction, sighting))) return;
      await this.hold.begin(transaction, cause, sighting.seenAt);
      this.log.warn(
        `${restoreCauses[cause]} The club is on hold: see the desk, or \`cart-and-table doctor\`.`,
      );
    });
  }

  /** Gives false when another process, or a restore, has written the mark since it was read. */
  private async renew(manager: EntityManager, { version, moved }: Sighting): Promise<boolean> {
    const [, written] = await manager.query<[unknown, number]>(
      `UPDATE database_mark SET (${COLUMNS}) = (${HERE_AND_NOW})
       WHERE xmin::text = $2 AND (${HOW_MOVED}) IS NOT DISTINCT FROM $3`,
      [this.clock.now(), version, moved],
    );
    return written > 0;
  }
}
