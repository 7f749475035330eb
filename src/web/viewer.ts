import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';

/** Who is signed in. */
export interface Viewer {
  /** The account's. */
  id: string;
  personId: string;
  email: string;
  role: 'member' | 'operator';
  /** Operators must have an authenticator app, and this one has none yet. */
  needsSecondFactor: boolean;
}

declare module 'express-serve-static-core' {
  interface Request {
    viewer?: Viewer;
    /** The request has a session cookie, but Postgres could not say whose it is. */
    viewerUnknown?: boolean;
  }
}

/** A controller's parameter: the viewer. On a public route it may be undefined. */
export const CurrentViewer = createParamDecorator(
  (_: unknown, context: ExecutionContext): Viewer | undefined =>
    context.switchToHttp().getRequest<Request>().viewer,
);
