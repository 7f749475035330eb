import { posix } from 'node:path';
import type { INestApplication } from '@nestjs/common';
import { PATH_METADATA } from '@nestjs/common/constants.js';
import { MetadataScanner, ModulesContainer } from '@nestjs/core';
import { Router, type RequestHandler } from 'express';
import { UPLOAD } from './upload.decorator.js';

/** Runs `handlers` on every request but those to `@Upload` routes, which read their own bodies. */
export function exceptOnUploads(app: INestApplication, ...handlers: RequestHandler[]): RequestHandler {
  const router = Router();
  for (const path of uploadPaths(app)) router.post(path, (_request, _response, next) => next('router'));
  return router.use(handlers);
}

function uploadPaths(app: INestApplication): string[] {
  const pathOf = (target: object): string => Reflect.getMetadata(PATH_METADATA, target) as string;
  return [...app.get(ModulesContainer).values()]
    .flatMap((module) => [...module.controllers.values()])
    .flatMap(({ instance }) =>
      new MetadataScanner()
        .getAllMethodNames(Object.getPrototypeOf(instance) as object)
        .map((name) => Reflect.get(instance, name) as object)
        .filter((handler) => Reflect.hasMetadata(UPLOAD, handler))
        .map((handler) => posix.resolve(posix.join('/', pathOf(instance.constructor), pathOf(handler)))),
    );
}
