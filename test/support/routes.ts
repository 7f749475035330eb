import { RequestMethod } from '@nestjs/common';
import { METHOD_METADATA, PATH_METADATA, ROUTE_ARGS_METADATA } from '@nestjs/common/constants';
import { ModulesContainer } from '@nestjs/core';
import type { Site } from './site.js';

export interface Route {
  method: 'get' | 'post';
  path: string;
  /** The names that it reads from the body or the query. */
  fields: string[];
}

const metadata = (key: string, target: object, member?: string): unknown =>
  member ? Reflect.getMetadata(key, target, member) : Reflect.getMetadata(key, target);

/** Every route of every controller, as the running app has them. */
export function routesOf(site: Site): Route[] {
  const controllers = [...site.app.get(ModulesContainer).values()].flatMap((module) => [
    ...module.controllers.values(),
  ]);
  return controllers.flatMap(({ metatype }) => {
    const controller = metatype as { prototype: Record<string, object> };
    return Object.getOwnPropertyNames(controller.prototype).flatMap((name) => {
      const handler = controller.prototype[name] ?? {};
      const method = metadata(METHOD_METADATA, handler) as RequestMethod | undefined;
      if (method === undefined) return [];
      return [metadata(PATH_METADATA, handler)].flat().map((path) => ({
        method: RequestMethod[method].toLowerCase() as Route['method'],
        path: `/${[metadata(PATH_METADATA, controller), path].join('/').split('/').filter(Boolean).join('/')}`,
        fields: fieldsOf(controller, name),
      }));
    });
  });
}

function fieldsOf(controller: { prototype: object }, name: string) {
  const types = (metadata('design:paramtypes', controller.prototype, name) ?? []) as (new () => object)[];
  const parameters = (metadata(ROUTE_ARGS_METADATA, controller, name) ?? {}) as Record<
    string,
    { index: number; data?: string }
  >;
  const bodyOrQuery = /^[34]:/;
  return Object.entries(parameters)
    .filter(([key]) => bodyOrQuery.test(key))
    .flatMap(([, { index, data }]) => data ?? Object.keys(new (types[index] ?? Object)()));
}
