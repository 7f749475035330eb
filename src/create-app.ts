import 'reflect-metadata';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestExpressApplication } from '@nestjs/platform-express';
import { QUEUE_DASHBOARD_PATH, QueueDashboard } from './admin/mail/queue-dashboard.service.js';
import { AppModule } from './app.module.js';
import { fewAtATime } from './auth/few-at-a-time.middleware.js';
import { Sessions } from './auth/sessions/sessions.service.js';
import { Log } from './config/log.js';
import type { Settings } from './config/settings.js';
import { migrate } from './database/migrate.js';
import { Metrics } from './health/metrics.service.js';
import { LongWork } from './jobs/long-work.service.js';
import { Schedules } from './jobs/schedules.service.js';
import { MailWorker } from './mail/mail-worker.service.js';
import { QuickExpressAdapter } from './web/express-adapter.js';
import { useWebMiddleware } from './web/middleware.js';

/** The web server, migrated and ready to listen. The commands and the tests share this one wiring. */
export async function createApp(
  settings: Settings,
  log = new Log(settings),
): Promise<NestExpressApplication> {
  await migrate(settings.databaseUrl);
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.with(settings, log),
    new QuickExpressAdapter(),
    {
      logger: log.forNest(),
      abortOnError: false,
      bodyParser: false,
    },
  );
  app.use(app.get(Metrics).timeRequests);
  app.use('/auth', fewAtATime());
  useWebMiddleware(app);
  app.use(app.get(Sessions).identify);
  app.use(QUEUE_DASHBOARD_PATH, app.get(QueueDashboard).router());
  return app.init();
}

/** The same modules without HTTP, for the worker and for one-off commands. */
export async function createContext(
  settings: Settings,
  log = new Log(settings),
): Promise<INestApplicationContext> {
  await migrate(settings.databaseUrl);
  return NestFactory.createApplicationContext(AppModule.with(settings, log), {
    logger: log.forNest(),
    abortOnError: false,
  });
}

/** Starts the schedules, long work and the sending of mail. Closing the app stops them. */
export function startWorker(app: INestApplicationContext): void {
  app.get(Schedules).start();
  app.get(LongWork).start();
  app.get(MailWorker).start();
}
