import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { DataSource, type EntityManager } from 'typeorm';
import { lockRow } from '../../database/lock-row.js';
import { refuseIfChanged } from '../../web/forms/seen.js';
import { Partner } from '../partner.entity.js';
import { PhotoFile } from './photo-file.entity.js';
import type { ResizedPhoto } from '../../pictures/photo-sizes.js';

const CACHE_BYTES = 12 * 1024 * 1024;

/** How long another process may go on serving a photo that was removed. */
const FRESH_MS = 60_000;

@Injectable()
export class Photos {
  /** The files that were asked for lately, which this process can also serve with Postgres down. */
  private readonly recent = new LRUCache<string, PhotoFile>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length,
    ttl: FRESH_MS,
    noDeleteOnStaleGet: true,
  });

  constructor(private readonly database: DataSource) {}

  async replace(transaction: EntityManager, partnerId: string, photo: ResizedPhoto): Promise<boolean> {
    const { affected } = await transaction.update(Partner, partnerId, { photo: photo.facts });
    if (!affected) return false;
    await transaction.delete(PhotoFile, { partnerId });
    const { version } = photo.facts;
    await transaction.insert(
      PhotoFile,
      photo.files.map((file) => ({ ...file, partnerId, version })),
    );
    return true;
  }

  /** `seen` is the version that the operator's page showed. A script may leave it empty. */
  async remove(transaction: EntityManager, partnerId: string, seen: string): Promise<boolean> {
    const partner = await lockRow(transaction, Partner, { id: partnerId });
    if (!partner?.photo) return false;
    refuseIfChanged(seen, partner.photo.version, {
      text: 'Nothing was removed: this partner has a newer photo.',
    });
    await transaction.update(Partner, partnerId, { photo: null });
    await transaction.delete(PhotoFile, { partnerId });
    this.recent.clear();
    return true;
  }

  /** A version that was replaced gives the present one, so that a mail sent earlier keeps a picture. */
  async find(partnerId: string, file: string, version: string): Promise<PhotoFile | null> {
    const keyOf = (of: string): string => `${partnerId} ${file} ${of}`;
    const fresh = this.recent.get(keyOf(version));
    if (fresh) return fresh;
    try {
      const stored = await this.database.manager.findOneBy(PhotoFile, { partnerId, file });
      if (stored) this.recent.set(keyOf(stored.version), stored);
      return stored;
    } catch (error) {
      const stale = this.recent.get(keyOf(version), { allowStale: true });
      if (stale) return stale;
      throw error;
    }
  }
}
