import { DataSource } from 'typeorm';
import { readEnvironment } from '../config/environment.js';
import { packageRoot } from '../config/package-root.js';
import { Settings } from '../config/settings.js';
import { connectionOptions, FOR_COMPARING_SCHEMAS } from './connection.js';

/** For the TypeORM CLI, which compares the built entities with the database to draft a migration. */
export default new DataSource({
  ...connectionOptions(new Settings(readEnvironment(), ['DATABASE_URL']).databaseUrl),
  extra: FOR_COMPARING_SCHEMAS,
  entities: [`${packageRoot}/dist/src/**/*.entity.js`],
});
