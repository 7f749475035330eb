import type { INestApplicationContext } from '@nestjs/common';
import type { Settings } from '../config/settings.js';
import { createApp, createContext } from '../create-app.js';
import { requireDatabase } from './checks.js';
import { onStop } from './lifetime.js';

/** The site, listening until the command ends. */
export async function openSite(settings: Settings): Promise<INestApplicationContext> {
  await requireDatabase(settings);
  const app = await createApp(settings);
  onStop(() => app.close());
  await app.listen(settings.port, settings.host);
  return app;
}

/** The app's services with no HTTP, open until the command ends. */
export async function openContext(settings: Settings): Promise<INestApplicationContext> {
  await requireDatabase(settings);
  const context = await createContext(settings);
  onStop(() => context.close());
  return context;
}
