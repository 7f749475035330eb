import { Global, Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { Log } from '../config/log.js';
import { Settings } from '../config/settings.js';
import { connectionOptions } from './connection.js';
import { Counter } from './counter.entity.js';
import { Counters } from './counters.service.js';
import { Pruning } from './pruning.service.js';
import { StuckConnections } from './stuck-connections.service.js';

@Global()
@Module({
  imports: [
    TypeOrmModule.forRootAsync({
      inject: [Settings, Log],
      useFactory: (settings: Settings, log: Log) => ({
        ...connectionOptions(settings.databaseUrl),
        autoLoadEntities: true,
        retryAttempts: 1,
        // A server that vanishes without closing its connections would otherwise hold a request for good.
        extra: { query_timeout: 30_000, keepAlive: true },
        poolErrorHandler: (err: unknown) => log.warn('Lost an idle connection to Postgres', { err }),
      }),
    }),
    TypeOrmModule.forFeature([Counter]),
  ],
  providers: [Counters, Pruning, StuckConnections],
  exports: [Counters, Pruning],
})
export class DatabaseModule {}
