import {
  applyDecorators,
  Controller,
  createParamDecorator,
  Injectable,
  UseGuards,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import type { Request, Response } from 'express';
import { Public } from '../../web/access.guard.js';
import { EarlyAnswer } from '../../web/answers.js';
import { SignedLink } from '../../web/forms/form.decorator.js';
import { notACounter } from '../verdicts.js';
import { PhoneCookie } from './phone-cookie.service.js';
import type { Phone } from './phones.service.js';

declare module 'express-serve-static-core' {
  interface Request {
    phone?: Phone;
  }
}

@Injectable()
class CounterGuard implements CanActivate {
  constructor(private readonly cookie: PhoneCookie) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const http = context.switchToHttp();
    const request = http.getRequest<Request>();
    request.phone = await this.cookie.phoneOf(request);
    if (!request.phone) throw new EarlyAnswer(notACounter(request));
    if (request.method === 'GET') this.cookie.renew(request, http.getResponse<Response>());
    return true;
  }
}

/**
 * A controller for partners' counters only: a session counts for nothing here. Like a signed link, the phone's token
 * frees it from the limit on clients, which a lunch rush would reach.
 */
export const CounterController = (): ClassDecorator =>
  applyDecorators(Public(), SignedLink(), UseGuards(CounterGuard), Controller('counter'));

export const AtCounter = createParamDecorator(
  (_: unknown, context: ExecutionContext) => context.switchToHttp().getRequest<Request>().phone,
);
