import { Module, type DynamicModule } from '@nestjs/common';
import { Clock } from './clock.js';
import { Log } from './log.js';
import { Settings } from './settings.js';

@Module({})
export class ConfigModule {
  static with(settings: Settings, log: Log): DynamicModule {
    return {
      module: ConfigModule,
      global: true,
      providers: [{ provide: Settings, useValue: settings }, { provide: Log, useValue: log }, Clock],
      exports: [Settings, Log, Clock],
    };
  }
}
