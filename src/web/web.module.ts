import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, APP_PIPE } from '@nestjs/core';
import { AccessGuard } from './access.guard.js';
import { AnswerInterceptor } from './answer.interceptor.js';
import { Cookies } from './cookies.service.js';
import { Drain } from './drain.service.js';
import { ErrorFilter } from './error.filter.js';
import { FormGuard } from './forms/form.guard.js';
import { FormPipe } from './forms/form.pipe.js';
import { Bundle } from './pages/bundle.service.js';
import { PageCache } from './pages/page-cache.service.js';
import { Renderer } from './pages/renderer.service.js';
import { Responder } from './responder.service.js';

@Module({
  providers: [
    Bundle,
    Renderer,
    PageCache,
    Cookies,
    Responder,
    Drain,
    // FormGuard runs first, so that a form comes back with its text even when the session cannot be read.
    { provide: APP_GUARD, useClass: FormGuard },
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_PIPE, useClass: FormPipe },
    { provide: APP_INTERCEPTOR, useClass: AnswerInterceptor },
    { provide: APP_FILTER, useClass: ErrorFilter },
  ],
  exports: [Bundle, PageCache, Cookies],
})
export class WebModule {}
