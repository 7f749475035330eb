import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Request, Response } from 'express';
import { QueryFailedError } from 'typeorm';
import {
  Busy,
  Changed,
  DeadLink,
  DomainError,
  Invalid,
  NotFound,
  Outage,
  SignedOut,
  TooManyTries,
  Unavailable,
} from '../club/errors.js';
import { failure, toasts, type Toast } from '../club/toasts.js';
import { Log } from '../config/log.js';
import { DataKeyError } from '../database/data-key.js';
import { isOutage } from '../database/failure.js';
import { EarlyAnswer, page, redirect, Refusal, refusal, type Answer } from './answers.js';
import { Cookies } from './cookies.service.js';
import { stampOf } from './forms/page-stamp.js';
import { Responder } from './responder.service.js';
import { referrerOf, wantsJson } from './route.js';

const unreadable = failure(
  'That could not be read',
  'The request was not in a form we understand. Please try again.',
);

const keyLocked = failure(
  'Back soon',
  'A fault on our side keeps us from doing this just now. Please try again later, or write to us.',
);

const explanations: Record<number, Toast> = {
  403: failure('Not allowed', 'You don’t have access to this, or the request came from another site.'),
  413: failure(
    'That is too long',
    'The form holds more text than we can take. Please shorten it and try again.',
  ),
};

/** Turns whatever was thrown into a message for the user. A driver's message or a stack goes only to the log. */
@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(
    private readonly responder: Responder,
    private readonly cookies: Cookies,
    private readonly log: Log,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    const [request, response] = [http.getRequest<Request>(), http.getResponse<Response>()];
    const answer = this.answerTo(error, request, response);
    // Cutting the connection is the only way left to say that a download is incomplete.
    if (response.headersSent) response.destroy();
    else response.send(this.responder.prepare(request, response, answer));
  }

  private answerTo(error: unknown, request: Request, response: Response): Answer {
    if (error instanceof EarlyAnswer) return error.answer;
    if (error instanceof SignedOut) return this.askToSignIn(request, response, toastOf(error));
    if (error instanceof Outage || isOutage(error)) {
      this.log.error('A request failed', error);
      return refusal(503, failedSave(request) ?? toastOf(new Outage()));
    }
    if (error instanceof DeadLink && !wantsJson(request))
      return page('auth/dead-link', { link: error.link }, 410);
    if (error instanceof DomainError) return refusalFor(error, request);
    if (error instanceof DataKeyError) {
      this.log.error('A request needs the data key', error);
      const forOperator = request.viewer?.role === 'operator';
      return refusal(503, forOperator ? failure('The data key is locked', error.message) : keyLocked);
    }
    const status = statusOf(error);
    if (status >= 500) this.log.error('A request failed', error);
    if (status === 404) return refusalFor(new NotFound(), request);
    // Someone who may not use a form is not shown it either.
    if (status === 403) request.form = undefined;
    if (error instanceof QueryFailedError) return refusal(500, failedSave(request) ?? toasts.unexpected);
    return refusal(status, explanations[status] ?? (status < 500 ? unreadable : toasts.unexpected));
  }

  /** A form keeps its text. Anything else leads to the sign-in page, and from there back to where it began. */
  private askToSignIn(request: Request, response: Response, signedOut: Toast): Answer {
    if (wantsJson(request) || (request.form && stampOf(request))) {
      return new Refusal(401, signedOut, {}, { offer: 'sign-in' });
    }
    const isPost = request.method === 'POST';
    const wanted = isPost ? referrerOf(request) : request.originalUrl;
    if (wanted) this.cookies.set(response, 'return', wanted.slice(0, 1000));
    return redirect('/auth', isPost ? signedOut : undefined);
  }
}

const toastOf = ({ title, message }: DomainError): Toast => failure(title, message);
const failedSave = ({ form }: Request): Toast | undefined => form && (form.saveFailed ?? toasts.saveFailed);

function refusalFor(error: DomainError, { form }: Request): Refusal {
  const toast = failure(error.title || (form?.invalidTitle ?? 'Validation Error'), error.message);
  const refuse = (status: number, options?: Refusal['options']): Refusal =>
    new Refusal(status, toast, error.fields, options);
  if (error instanceof NotFound) return refuse(404);
  if (error instanceof DeadLink) return refuse(410);
  if (error instanceof Invalid) return refuse(422);
  if (error instanceof TooManyTries) return refuse(429, { retryAfterSeconds: error.waitSeconds });
  if (error instanceof Busy) return refuse(503, { retryAfterSeconds: error.waitSeconds });
  if (error instanceof Unavailable) return refuse(503);
  if (!(error instanceof Changed)) return refuse(409);
  const { saved, seen } = error;
  return refuse(409, seen ? { saved, seen } : { saved, offer: 'reload' });
}

function statusOf(error: unknown): number {
  if (error instanceof HttpException) return error.getStatus();
  // Express and its body parsers mark a client's fault this way.
  const { status } = (error ?? {}) as { status?: unknown };
  return typeof status === 'number' && status >= 400 && status < 500 ? status : 500;
}
