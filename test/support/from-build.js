// Jest's global set-up runs outside its compiler, so it takes these from the build, typed by their source.

/** @param {string} name */
const load = (name) => import(`../../dist/src/${name}.js`);

/** @type {() => Promise<typeof import('../../src/cli/lifetime.js')>} */
export const lifetime = () => load('cli/lifetime');

/** @type {() => Promise<typeof import('../../src/database/migrate.js')>} */
export const migrations = () => load('database/migrate');

/** @type {() => Promise<typeof import('../../src/cli/local/postgres.js')>} */
export const postgres = () => load('cli/local/postgres');

/** @type {() => Promise<typeof import('../../src/cli/local/programs.js')>} */
export const programs = () => load('cli/local/programs');

/** @type {() => Promise<typeof import('../../src/cli/local/redis.js')>} */
export const redis = () => load('cli/local/redis');
