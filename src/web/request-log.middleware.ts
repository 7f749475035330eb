import { randomUUID } from 'node:crypto';
import type { RequestHandler } from 'express';
import type { Log } from '../config/log.js';
import { pathOf } from './route.js';

/** One line a request. It has no header, query or body, so no password, token or cookie can reach it. */
export function requestLog(log: Log): RequestHandler {
  return (request, response, next) => {
    const requestId = randomUUID();
    const started = performance.now();
    response.setHeader('X-Request-Id', requestId);
    response.once('finish', () => {
      const path = pathOf(request);
      if (response.statusCode < 400 && /^\/(assets|health)\//.test(path)) return;
      const ms = Math.round(performance.now() - started);
      log.forRequest(requestId, () =>
        log.info(`${request.method} ${loggable(path)}`, {
          status: response.statusCode,
          ms,
          accountId: request.viewer?.id,
        }),
      );
    });
    log.forRequest(requestId, next);
  };
}

/** A mail client that mangles a link can push its query into the path. */
const loggable = (path: string): string => path.replace(/(%3F|token).*/i, '…').slice(0, 200);
