import { join } from 'node:path';

export default {
  compress: process.env.COMPRESS !== 'false',
  // The page's components are the product's own, from the checkout's views/.
  turbopack: { root: join(import.meta.dirname, '../../..') },
  // `npm run check` does this.
  typescript: { ignoreBuildErrors: true },
  headers: () => [
    {
      source: '/assets/:file',
      headers: [{ key: 'Cache-Control', value: 'public, max-age=31536000, immutable' }],
    },
  ],
};
