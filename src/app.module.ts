import { Module, type DynamicModule } from '@nestjs/common';
import { AccountModule } from './account/account.module.js';
import { AdminModule } from './admin/admin.module.js';
import { AuthModule } from './auth/auth.module.js';
import { ConfigModule } from './config/config.module.js';
import type { Log } from './config/log.js';
import type { Settings } from './config/settings.js';
import { DatabaseModule } from './database/database.module.js';
import { HealthModule } from './health/health.module.js';
import { JobsModule } from './jobs/jobs.module.js';
import { OfferModule } from './offer/offer.module.js';
import { SiteModule } from './site/site.module.js';
import { SubscribersModule } from './subscribers/subscribers.module.js';
import { WebModule } from './web/web.module.js';

@Module({
  imports: [
    DatabaseModule,
    OfferModule,
    JobsModule,
    WebModule,
    SiteModule,
    SubscribersModule,
    AuthModule,
    AccountModule,
    AdminModule,
    HealthModule,
  ],
})
export class AppModule {
  static with(settings: Settings, log: Log): DynamicModule {
    return { module: AppModule, imports: [ConfigModule.with(settings, log)] };
  }
}
