import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import { artwork } from './scripts/artwork/plugin.js';
import { precompress } from './scripts/precompress.plugin.js';

const filesIn = (folder: string, ending: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`);

/** The components that the home page shares with other pages. Every page loads them, so nothing else belongs here. */
const SHARED_WITH_HOME = [
  'site-layout',
  'waitlist-form',
  'application-card',
  'call-to-action',
  'category-filter',
  'cards/gift-card',
];

export default defineConfig({
  publicDir: false,
  plugins: [artwork(), precompress()],
  build: {
    outDir: 'dist/client',
    manifest: 'manifest.json',
    assetsInlineLimit: 0,
    // The server names each page's modules in the HTML, so the bundle needs no preload helper.
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      // Every page is an entry of its own: a visitor loads the code of no page but the one in view.
      input: ['client/main.tsx', ...filesIn('client', '.sheet.css'), ...filesIn('views/pages', '.page.tsx')],
      preserveEntrySignatures: 'allow-extension',
      checks: { moduleLevelDirective: false, bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            { name: 'react', test: /node_modules\/(react|react-dom|scheduler)\// },
            // With all that they import, these would otherwise be a dozen tiny files, each with its own round trip.
            { name: 'common', test: new RegExp(`views/components/(${SHARED_WITH_HOME.join('|')})\\.tsx`) },
          ],
        },
      },
    },
  },
});
