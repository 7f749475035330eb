import { Entity, PrimaryColumn, type EntityManager } from 'typeorm';

/** A backup that `cart-and-table backup` wrote and read back whole, or that `restore` restored. */
@Entity('backups')
export class Backup {
  /** It holds all that had happened by then. */
  @PrimaryColumn('timestamptz', { name: 'made_at' })
  madeAt!: Date;
}

export async function lastBackupAt(manager: EntityManager): Promise<Date | null> {
  const [last] = await manager.find(Backup, { order: { madeAt: 'DESC' }, take: 1 });
  return last?.madeAt ?? null;
}

export const RECORD_BACKUP = 'INSERT INTO backups VALUES ($1) ON CONFLICT DO NOTHING';

/** A backup is recorded only once it is whole, so none holds its own row. The mark in it tells its age. */
export const RECORD_RESTORED_BACKUP =
  'INSERT INTO backups SELECT seen_at FROM database_mark ON CONFLICT DO NOTHING';
