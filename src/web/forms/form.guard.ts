import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { TooManyTries } from '../../club/errors.js';
import { Settings } from '../../config/settings.js';
import { RateLimits, type Limit } from '../../database/rate-limits.service.js';
import { clientOf } from '../client-address.js';
import { isWebhook, routeOf } from '../route.js';
import { Form, SIGNED_LINK } from './form.decorator.js';

/** Notes which form a post belongs to, and limits each client on each form. */
@Injectable()
export class FormGuard implements CanActivate {
  private readonly perMinute: Limit;
  private readonly perHour: Limit;

  constructor(
    private readonly reflector: Reflector,
    private readonly settings: Settings,
    limits: RateLimits,
  ) {
    this.perMinute = limits.limit('posts-minute', { uses: 20, seconds: 60 });
    this.perHour = limits.limit('posts-hour', { uses: 100, seconds: 3600 });
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request>();
    if (request.method !== 'POST' || isWebhook(request)) return true;
    request.form = this.reflector.get(Form, context.getHandler());

    const exempt =
      request.viewer?.role === 'operator' ||
      this.reflector.getAllAndOverride<true | undefined>(SIGNED_LINK, [
        context.getHandler(),
        context.getClass(),
      ]);
    if (exempt || !this.settings.rateLimits) return true;

    const key = `${routeOf(request) ?? ''} ${clientOf(request)}`;
    const wait = Math.max(...(await Promise.all([this.perMinute.use(key), this.perHour.use(key)])));
    if (wait > 0) throw new TooManyTries(wait);
    return true;
  }
}
