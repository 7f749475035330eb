import { programs } from './from-build.js';

/** The path of a PgBouncer that is installed, or that this installs. Empty if neither: only its own tests need it. */
export async function findPgBouncer() {
  const { findOrInstall } = await programs();
  const program = {
    title: 'PgBouncer',
    command: 'pgbouncer',
    apt: 'pgbouncer',
    brew: 'pgbouncer',
    setting: 'PATH',
  };
  return findOrInstall(program).catch((/** @type {unknown} */ error) => {
    console.warn(`The tests behind PgBouncer cannot run. ${String(error)}`);
    return '';
  });
}
