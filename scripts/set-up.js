// Brings a checkout up to date: installs and builds, each only if something has changed.
import { build } from './build.js';
import { install } from './install.js';

if (!((await install()) && (await build()))) process.exit(1);
