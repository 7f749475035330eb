import type { Environment } from '../../config/environment.js';
import { migrate } from '../../database/migrate.js';
import { requireDatabase } from '../checks.js';
import { oneOffSettings } from '../command-settings.js';

export async function run(env: Environment): Promise<void> {
  const settings = await oneOffSettings(env);
  await requireDatabase(settings);
  for (const name of await migrate(settings.databaseUrl)) console.log(`Ran ${name}`);
  console.log('The database is up to date.');
}
