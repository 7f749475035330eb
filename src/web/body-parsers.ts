import { PayloadTooLargeException, type INestApplication } from '@nestjs/common';
import { json, Router, urlencoded, type RequestHandler } from 'express';
import { isWebhook } from './route.js';
import { exceptOnUploads } from './uploads/upload-routes.js';
import { readWebhookBodies, WEBHOOK_LIMIT_BYTES } from './webhooks.js';

const BODY_LIMIT_BYTES = 64 * 1024;

/** The desk's long texts take 10,000 characters, and a plain form posts each in up to 12 bytes. */
const DESK_LIMIT_BYTES = 128 * 1024;

/** Reads each request's body, within its route's limit. An upload is read later, once the guards have passed. */
export function bodyParsers(app: INestApplication): RequestHandler {
  return exceptOnUploads(
    app,
    refuseLargeBodies,
    readWebhookBodies,
    Router().use('/admin', readForms(DESK_LIMIT_BYTES)).use(readForms(BODY_LIMIT_BYTES)),
  );
}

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
