import { readFileSync } from 'node:fs';
import type { Hydration } from '../../../../views/app.js';

/** What the product hydrates its home page with. The benchmark writes both files before it builds. */
export const { props, shell } = JSON.parse(readFileSync('.product/home.json', 'utf8')) as Hydration;

export const fonts = readFileSync('.product/site.css', 'utf8').match(/\/assets\/[\w.-]+\.woff2/g) ?? [];
