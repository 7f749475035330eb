// Brings a checkout up to date for the command that follows: installs and builds, each only if needed.
import { build } from './build.js';
import { install } from './install.js';

/** Other commands serve no page, so they leave the bundle of a running `npm run dev` as it is. */
const modes = new Map([
  ['dev', 'development'],
  ['build', 'production'],
  ['start', 'production'],
  ['web', 'production'],
]);

if (!((await install()) && (await build(modes.get(process.argv[2] ?? ''))))) process.exit(1);
