import { Global, Module, type Provider } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { DataSource } from 'typeorm';
import { Log } from '../config/log.js';
import { Settings } from '../config/settings.js';
import { connectionOptions } from './connection.js';
import { RateLimit } from './rate-limit.entity.js';
import { RateLimits } from './rate-limits.service.js';
import { DATA_KEY_FAULT, DATA_KEY_REMEDY, DataKey } from './data-key.js';
import { KeyLoss } from './key-loss.service.js';
import { Pruning } from './pruning.service.js';
import { Backup } from './restores/backup.entity.js';
import { DatabaseMark } from './restores/database-mark.entity.js';
import { Downtime } from './restores/downtime.entity.js';
import { Hold } from './restores/hold.service.js';
import { RestoreWatch } from './restores/restore-watch.service.js';
import { Restore } from './restores/restore.entity.js';
import { Storage } from './storage.js';
import { StoredKey } from './stored-key.entity.js';
import { StuckConnections } from './stuck-connections.service.js';

const dataKeyProvider: Provider = {
  provide: DataKey,
  inject: [DataSource, Settings, Log],
  useFactory: async (database: DataSource, settings: Settings, log: Log) => {
    const key = await DataKey.open(database, settings.secrets);
    if (!key.isOpen) log.warn(`${DATA_KEY_FAULT} ${DATA_KEY_REMEDY}`);
    return key;
  },
};

@Global()
@Module({
  imports: [
    TypeOrmModule.forRootAsync({
      inject: [Settings, Log],
      useFactory: (settings: Settings, log: Log) => ({
        ...connectionOptions(settings.databaseUrl),
        autoLoadEntities: true,
        retryAttempts: 1,
        // One connection stays outside the pool, for a worker's LISTEN or a web process's readiness check.
        poolSize: settings.databasePoolSize - 1,
        // A server that vanishes without closing its connections would otherwise hold a request for good.
        extra: { query_timeout: 30_000, keepAlive: true },
        poolErrorHandler: (err: unknown) => log.warn('Lost an idle connection to Postgres', { err }),
      }),
    }),
    TypeOrmModule.forFeature([RateLimit, StoredKey, DatabaseMark, Restore, Downtime, Backup]),
  ],
  providers: [RateLimits, Pruning, StuckConnections, dataKeyProvider, KeyLoss, Hold, RestoreWatch, Storage],
  exports: [DataKey, RateLimits, Pruning, KeyLoss, Hold, Storage],
})
export class DatabaseModule {}
