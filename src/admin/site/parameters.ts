import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import { NotFound } from '../../club/errors.js';
import { isPart, type Part, type PassageKey } from '../../club/passages.js';

function keyOf(context: ExecutionContext): PassageKey {
  const { part, slug } = context.switchToHttp().getRequest<Request>().params;
  if (typeof part !== 'string' || !isPart(part)) throw new NotFound();
  return { part, slug: String(slug) };
}

/** The route's `:part`. */
export const PartInPath = createParamDecorator((_: unknown, context): Part => keyOf(context).part);

/** The route's `:part` and `:slug`. */
export const PassageInPath = createParamDecorator((_: unknown, context) => keyOf(context));
