import type { INestApplicationContext } from '@nestjs/common';
import pTimeout from 'p-timeout';
import type { Settings } from '../config/settings.js';
import { requireDatabase } from './checks.js';
import { retireDemo } from './demo/retire.js';
import { onStop } from './lifetime.js';

/** Longer than requests and sends get to finish, and under the 30 seconds that most platforms allow. */
const CLOSE_WITHIN_MS = 27_000;

/** This takes seconds, so it comes after the checks that can refuse a command at once. */
export const loadApp = (): Promise<typeof import('../create-app.js')> => import('../create-app.js');

/** The site, listening until the command ends. */
export async function openSite(settings: Settings): Promise<INestApplicationContext> {
  await requireDatabase(settings);
  if (settings.production) await retireDemo(settings);
  const { createApp } = await loadApp();
  const app = await createApp(settings);
  onStop(() => closeInTime(app));
  await app.listen(settings.port, settings.host);
  return app;
}

/** The app's services with no HTTP, open until the command ends. */
export async function openContext(settings: Settings): Promise<INestApplicationContext> {
  await requireDatabase(settings);
  if (settings.production) await retireDemo(settings);
  const { createContext } = await loadApp();
  const context = await createContext(settings);
  onStop(() => closeInTime(context));
  return context;
}

/** Closing the pool hangs while Postgres does not answer, so it has a deadline. */
function closeInTime(app: INestApplicationContext): Promise<void> {
  return pTimeout(app.close(), { milliseconds: CLOSE_WITHIN_MS, message: false });
}
