import {
  ForbiddenException,
  Injectable,
  ServiceUnavailableException,
  SetMetadata,
  UnauthorizedException,
  type CanActivate,
  type CustomDecorator,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';

type Access = 'anyone' | 'members' | 'operators';
const ACCESS = 'access';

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
export function requireAccess({ viewer, viewerUnknown }: Request, access: Access): void {
  if (access === 'anyone') return;
  if (viewerUnknown) throw new ServiceUnavailableException();
  if (!viewer) throw new UnauthorizedException();
  if (access === 'operators' && viewer.role !== 'operator') throw new ForbiddenException();
}
