import { Injectable, type CallHandler, type ExecutionContext, type NestInterceptor } from '@nestjs/common';
import type { Request, Response } from 'express';
import { map, type Observable } from 'rxjs';
import { isAnswer } from './answers.js';
import { Responder } from './responder.service.js';

/** Lets a controller return an answer. Anything else, such as JSON or a file, passes through to Nest. */
@Injectable()
export class AnswerInterceptor implements NestInterceptor {
  constructor(private readonly responder: Responder) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const http = context.switchToHttp();
    const [request, response] = [http.getRequest<Request>(), http.getResponse<Response>()];
    return next
      .handle()
      .pipe(map((value) => (isAnswer(value) ? this.responder.prepare(request, response, value) : value)));
  }
}
