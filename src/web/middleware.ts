import { createHash } from 'node:crypto';
import type { RequestListener } from 'node:http';
import { constants } from 'node:zlib';
import { PayloadTooLargeException } from '@nestjs/common';
import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import cookieParser from 'cookie-parser';
import { json, Router, urlencoded, type Request, type RequestHandler } from 'express';
import { BEFORE_PAINT } from '../../views/before-paint.js';
import { linkPurposes } from '../club/link-purposes.js';
import { Log } from '../config/log.js';
import { Settings } from '../config/settings.js';
import { builtFiles } from './built-files.middleware.js';
import { dropLinkSuffix } from './link-suffix.middleware.js';
import { Bundle } from './pages/bundle.service.js';
import { PageCache } from './pages/page-cache.service.js';
import { requestLog } from './request-log.middleware.js';
import { isWebhook } from './route.js';
import { readWebhookBodies, WEBHOOK_LIMIT_BYTES } from './webhooks.js';
import { exceptOnUploads } from './uploads/upload-routes.js';

const BODY_LIMIT_BYTES = 64 * 1024;

/** The desk's long texts take 10,000 characters, and a plain form posts each in up to 12 bytes. */
const DESK_LIMIT_BYTES = 128 * 1024;

/** For pages made for one request. The default makes them 4% smaller, for megabytes of memory each. */
const LIGHT_BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 3, [constants.BROTLI_PARAM_LGWIN]: 17 } };

/** The middleware that runs before any controller, in order. */
export function useWebMiddleware(app: NestExpressApplication): void {
  const settings = app.get(Settings);
  answerFromCacheFirst(app);
  app.set('trust proxy', settings.trustProxy);
  app.set('etag', false);

  app.use(requestLog(app.get(Log)), cookieParser(settings.secrets), privateByDefault);
  useSecurityHeaders(app, settings);
  app.enableCsrfProtection({
    trustedOrigins: [settings.publicUrl],
    // A mail provider posts one-click unsubscribes from its own servers. The link's signature guards them.
    exclude: (request: Request) => request.path === linkPurposes.unsubscribe.path || isWebhook(request),
  });
  app.use(builtFiles(), dropLinkSuffix, compression({ brotli: LIGHT_BROTLI }));
  app.use(
    exceptOnUploads(
      app,
      refuseLargeBodies,
      readWebhookBodies,
      Router().use('/admin', readForms(DESK_LIMIT_BYTES)).use(readForms(BODY_LIMIT_BYTES)),
    ),
  );
}

/** Routing through Express costs several times more than sending a cached page, so the cache runs first. */
function answerFromCacheFirst(app: NestExpressApplication): void {
  const cache = app.get(PageCache);
  const express: RequestListener = app.getHttpAdapter().getInstance();
  app
    .getHttpServer()
    .removeAllListeners('request')
    .on('request', (request, response) => {
      if (!cache.answer(request, response)) express(request, response);
    });
}

function useSecurityHeaders(app: NestExpressApplication, { https, stripe }: Settings): void {
  const hashOf = (source: string): string =>
    `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
  app.useSecurityHeaders({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", hashOf(BEFORE_PAINT)],
        styleSrc: ["'self'", ...Object.values(app.get(Bundle).inlineStyles).map(hashOf)],
        imgSrc: ["'self'", 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        // A browser also checks where a form's answer redirects to.
        formAction: ["'self'", ...(stripe ? [stripe.apiUrl ?? 'https://checkout.stripe.com'] : [])],
        frameAncestors: ["'none'"],
      },
    },
    // With no-referrer, a form on plain HTTP would send `Origin: null` and be refused as cross-site.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    // Browsers honor these only under HTTPS, and log a complaint about them elsewhere.
    strictTransportSecurity: https,
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
    // Only obsolete browsers and plug-ins read these.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
}

/** Shared pages and built files override this header. */
const privateByDefault: RequestHandler = (_request, response, next) => {
  response.setHeader('Cache-Control', 'no-store');
  next();
};

/** A body that one of these has read is left alone by any later one. */
const readForms = (limit: number): RequestHandler[] => [
  json({ limit }),
  urlencoded({ limit, extended: false }),
];

/** The body parsers would first wait for the whole upload, and would let other content types through. */
const refuseLargeBodies: RequestHandler = (request, _response, next) => {
  const formLimit = /^\/admin\//i.test(request.path) ? DESK_LIMIT_BYTES : BODY_LIMIT_BYTES;
  const limit = isWebhook(request) ? WEBHOOK_LIMIT_BYTES : formLimit;
  next(Number(request.headers['content-length']) > limit ? new PayloadTooLargeException() : undefined);
};
