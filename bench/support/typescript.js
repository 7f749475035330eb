// Lets Node run TypeScript as it stands: node --import ./bench/support/typescript.js bench/NAME/main.ts
import { register } from 'node:module';

process.setSourceMapsEnabled(true);
register('./typescript-hooks.js', import.meta.url);
