import { Module } from '@nestjs/common';
import { MailModule } from '../mail/mail.module.js';
import { WebModule } from '../web/web.module.js';
import { HealthController } from './health.controller.js';
import { MetricsController } from './metrics.controller.js';
import { Metrics } from './metrics.service.js';
import { PostgresStatus } from './postgres-status.service.js';

@Module({
  imports: [MailModule, WebModule],
  controllers: [HealthController, MetricsController],
  providers: [Metrics, PostgresStatus],
})
export class HealthModule {}
