import { applyDecorators, Controller, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { raw, type Request, type RequestHandler } from 'express';
import { Public } from './access.guard.js';
import { isWebhook } from './route.js';

export const WEBHOOK_LIMIT_BYTES = 1024 * 1024;

/**
 * A controller under `/webhooks`, which another service's servers post to. It has no session, cross-site check
 * or limit for each client, so it must authenticate the sender itself. A sender repeats an event until it gets
 * a 2xx, so answer only once the event is safe in Postgres, and expect it twice.
 */
export const WebhookController = (path: string): ClassDecorator =>
  applyDecorators(Controller(`webhooks/${path}`), Public());

/** The body as it was sent, whatever its content type, since a signature covers those exact bytes. */
export const WebhookBody = createParamDecorator((_: unknown, context: ExecutionContext): Buffer => {
  const body: unknown = context.switchToHttp().getRequest<Request>().body;
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
});

const readBytes = raw({ type: () => true, limit: WEBHOOK_LIMIT_BYTES });

/** The parsers that come after this leave a body that it has read alone. */
export const readWebhookBodies: RequestHandler = (request, response, next) => {
  if (isWebhook(request)) readBytes(request, response, next);
  else next();
};
