import { createParamDecorator, UnauthorizedException, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import type { Viewer } from '../web/viewer.js';

export interface DeskRequest {
  operator: Viewer;
  /** The desk page that the operator came from, with its filters. */
  back: string;
}

export const CurrentDeskRequest = createParamDecorator(
  (_: unknown, context: ExecutionContext): DeskRequest => {
    const { viewer, headers } = context.switchToHttp().getRequest<Request>();
    if (!viewer) throw new UnauthorizedException();
    const referrer = URL.canParse(headers.referer ?? '') ? new URL(headers.referer ?? '') : undefined;
    const fromDesk = referrer && /^\/admin(\/|$)/.test(referrer.pathname);
    return { operator: viewer, back: fromDesk ? referrer.pathname + referrer.search : '/admin' };
  },
);
