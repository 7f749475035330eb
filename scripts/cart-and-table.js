#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A checkout is brought up to date first. The package is already built, and has no such script.
if (existsSync(new URL('set-up.js', import.meta.url))) await import('./set-up.js');

await import(new URL('../dist/src/main.js', import.meta.url).href);
