import {
  ForbiddenException,
  Injectable,
  SetMetadata,
  type CanActivate,
  type CustomDecorator,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { Outage, SignedOut } from '../club/errors.js';
import { failure } from '../club/toasts.js';
import { EarlyAnswer, redirect, Refusal, type Answer } from './answers.js';
import { stampOf } from './forms/page-stamp.js';
import { wantsJson } from './route.js';

type Access = 'anyone' | 'members' | 'operators';
const ACCESS = 'access';

const otherAccount = failure(
  'Another account is signed in',
  'Nothing was done: this browser has signed in to another account since this page was opened.',
);

const appFirst = failure(
  'Set up an authenticator app first',
  'Nothing was done: the desk opens only to operators who have an authenticator app.',
);

export const Public = (): CustomDecorator => SetMetadata(ACCESS, 'anyone' satisfies Access);
export const OperatorsOnly = (): CustomDecorator => SetMetadata(ACCESS, 'operators' satisfies Access);

/** A route that is not marked needs a signed-in member. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly reflector: Reflector) {}

  canActivate(context: ExecutionContext): boolean {
    const targets = [context.getHandler(), context.getClass()];
    const access = this.reflector.getAllAndOverride<Access | undefined>(ACCESS, targets) ?? 'members';
    requireAccess(context.switchToHttp().getRequest<Request>(), access);
    return true;
  }
}

/** Also for Express routers, which Nest's guards never see. */
export function requireAccess(request: Request, access: Access): void {
  const { viewer, viewerUnknown } = request;
  if (access === 'anyone') return;
  if (viewerUnknown) throw new Outage();
  if (!viewer) throw new SignedOut();
  if (access === 'operators' && viewer.role !== 'operator') throw new ForbiddenException();
  if (access === 'operators' && viewer.needsSecondFactor) throw new EarlyAnswer(askForApp(request));
  requireSameAccount(request, viewer.id);
}

/** A page leads to the setup. A post is refused where it stands, so that its form keeps its text. */
const askForApp = (request: Request): Answer =>
  request.method === 'GET' && !wantsJson(request)
    ? redirect('/account/authenticator')
    : new Refusal(403, appFirst, {}, { offer: 'reload' });

/** Refuses a post from a page that was opened under another account. */
export function requireSameAccount(request: Request, accountId: string): void {
  if ((stampOf(request)?.accountId ?? accountId) !== accountId) {
    throw new EarlyAnswer(new Refusal(409, otherAccount, {}, { offer: 'reload' }));
  }
}
