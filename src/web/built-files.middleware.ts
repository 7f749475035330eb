import { extname } from 'node:path';
import type { RequestHandler } from 'express';
import sirv from 'sirv';
import { clientDir } from '../config/package-root.js';

const BUILT_FILE = /^\/assets\/|^\/[\w-]+\.(png|svg|ico)$/;

/** sirv would send these with no charset. */
const TEXT_TYPES: Partial<Record<string, string>> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const cachingHeaders = (path: string): Record<string, string> =>
  path.startsWith('/assets/')
    ? { 'Cache-Control': 'public, max-age=31536000, immutable' }
    : { 'Cache-Control': 'public, max-age=86400', 'Cross-Origin-Resource-Policy': 'cross-origin' };

/** The hashed files under /assets, and the pictures that other sites and apps look for at the root. */
export function builtFiles(): RequestHandler {
  const serve = sirv(clientDir, {
    brotli: true,
    gzip: true,
    etag: true,
    extensions: [],
    setHeaders: (response, path) => {
      response.removeHeader('ETag'); // Only a 200 comes here, and sirv gives that its own.
      const type = TEXT_TYPES[extname(path)];
      if (type) response.setHeader('Content-Type', `${type}; charset=utf-8`);
    },
  });

  return (request, response, next) => {
    if (!BUILT_FILE.test(request.path) || !['GET', 'HEAD'].includes(request.method)) {
      next();
      return;
    }
    // A 304 must repeat these, but sirv sends it with no headers of its own. It does so only for an equal ETag.
    const etag = request.headers['if-none-match'];
    response.set({ ...cachingHeaders(request.path), Vary: 'Accept-Encoding', ...(etag && { ETag: etag }) });
    serve(request, response, () => {
      response.set('Cache-Control', 'no-store').removeHeader('ETag');
      next();
    });
  };
}
