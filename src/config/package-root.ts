import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const twoUp = resolve(dirname(fileURLToPath(import.meta.url)), '../..');

/** The folder that holds `package.json`, whether this runs from `dist` or, in tests, from the source. */
export const packageRoot: string = basename(twoUp) === 'dist' ? dirname(twoUp) : twoUp;

/** What Vite built: the bundle, the pictures and the logo files. */
export const clientDir: string = resolve(packageRoot, 'dist/client');
