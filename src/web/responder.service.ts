import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { suggestEmail } from '../../views/components/forms/email-typos.js';
import type { FormAnswer, FormResult } from '../../views/shell.js';
import type { Toast } from '../club/toasts.js';
import { Clock } from '../config/clock.js';
import { CurrentOffer } from '../offer/current-offer.service.js';
import { page, Page, Received, Refusal, type Answer, type Redirect } from './answers.js';
import { Cookies, isPersonal } from './cookies.service.js';
import { stampOf } from './forms/page-stamp.js';
import { typedValues } from './forms/typed-values.js';
import { PageCache } from './pages/page-cache.service.js';
import { Renderer } from './pages/renderer.service.js';
import { pathOf, referrerOf, routeOf, wantsJson } from './route.js';

type Body = Buffer | string | FormAnswer;

/** Sets an answer's status and headers, and gives its body: HTML for a browser, JSON for a script. */
@Injectable()
export class Responder {
  constructor(
    private readonly renderer: Renderer,
    private readonly cache: PageCache,
    private readonly cookies: Cookies,
    private readonly clock: Clock,
    private readonly offer: CurrentOffer,
  ) {}

  prepare(request: Request, response: Response, answer: Answer): Body {
    if (answer instanceof Page) return this.show(request, response, answer);
    if (answer instanceof Refusal) return this.refuse(request, response, answer);
    if (answer instanceof Received) return this.acknowledge(request, response, answer);
    return this.redirect(request, response, answer);
  }

  /** Gives bytes: as text, a page would stay in the heap for as long as its request's promises, until a full collection. */
  private show(request: Request, response: Response, shown: Page): Buffer {
    const day = this.clock.today();
    const flash = this.cookies.take(request, response, 'flash');
    const html = this.renderer.render(shown, {
      ...flash,
      day,
      path: routeOf(request) ?? '/',
      viewer: request.viewer,
    });
    response.status(shown.options.status ?? 200).type('html');
    if (shown.options.shared && !isPersonal(request.headers.cookie)) {
      this.cache.store(routeOf(request) ?? '/', response, html, day.endsAt);
    }
    return Buffer.from(html);
  }

  private redirect(request: Request, response: Response, { location, toast }: Redirect): Body {
    if (toast) this.cookies.set(response, 'flash', { toast });
    if (request.method === 'POST' && wantsJson(request)) {
      response.status(200);
      return { message: toast?.text ?? 'Done.', location };
    }
    return seeOther(response, location);
  }

  private acknowledge(request: Request, response: Response, { location, toast, detail }: Received): Body {
    const meant = suggestEmail(detail ?? '');
    if (wantsJson(request)) {
      response.status(200);
      return { message: toast.text, toast, detail, meant };
    }
    this.cookies.set(response, 'flash', {
      toast,
      form: { action: routeOf(request) ?? '', done: true, detail, meant },
    });
    return seeOther(response, location);
  }

  /** Needs no database, so a form comes back with its text even when nothing can be saved. */
  private refuse(request: Request, response: Response, refusal: Refusal): Body {
    const { status, toast, errors } = refusal;
    const { retryAfterSeconds, ...recovery } = refusal.options;
    response.status(status);
    if (retryAfterSeconds) response.setHeader('Retry-After', retryAfterSeconds);
    if (wantsJson(request)) return { message: toast.text, errors, toast, ...recovery };

    const path = pathOf(request);
    const context = {
      day: this.clock.today(),
      path,
      viewer: request.viewer,
      postedAs: stampOf(request)?.accountId,
    };
    response.type('html');
    if (!request.form) return this.renderer.render(problemPage(status, toast), context);
    const values = typedValues(request.body);
    const form: FormResult = {
      action: path.toLowerCase().replace(/\/$/, ''),
      done: false,
      values,
      errors,
      message: toast.text,
      postedFrom: referrerOf(request) ?? '/',
      ...recovery,
    };
    return this.renderer.render(request.form.page(values, request, this.offer.now), {
      ...context,
      toast,
      form,
    });
  }
}

function seeOther(response: Response, location: string): string {
  response.status(303).location(location);
  return '';
}

const problemPage = (status: number, { title, text }: Toast): Page =>
  status === 404 ? page('site/not-found', {}) : page('site/problem', { status, title, text });
