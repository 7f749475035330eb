import type { RequestListener } from 'node:http';
import { constants } from 'node:zlib';
import type { NestExpressApplication } from '@nestjs/platform-express';
import compression from 'compression';
import cookieParser from 'cookie-parser';
import type { Request, RequestHandler } from 'express';
import { linkPurposes } from '../club/link-purposes.js';
import { Log } from '../config/log.js';
import { Settings } from '../config/settings.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { BrandFiles } from '../offer/words/brand-files.service.js';
import { SitePictures } from '../offer/words/site-pictures.service.js';
import { bodyParsers } from './body-parsers.js';
import { builtFiles } from './built-files.middleware.js';
import { dropLinkSuffix } from './link-suffix.middleware.js';
import { redrawnBrandFiles, uploadedPictures } from './owner-pictures.middleware.js';
import { PageCache } from './pages/page-cache.service.js';
import { requestLog } from './request-log.middleware.js';
import { isWebhook } from './route.js';
import { useSecurityHeaders } from './security-headers.js';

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
  app.use(
    uploadedPictures(app.get(SitePictures)),
    redrawnBrandFiles(app.get(BrandFiles), app.get(CurrentOffer)),
  );
  app.use(builtFiles(), dropLinkSuffix, compression({ brotli: LIGHT_BROTLI }));
  app.use(bodyParsers(app));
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

/** Shared pages and built files override this header. */
const privateByDefault: RequestHandler = (_request, response, next) => {
  response.setHeader('Cache-Control', 'no-store');
  next();
};
