import { promisify } from 'node:util';
import { BadRequestException, PayloadTooLargeException } from '@nestjs/common';
import type { CallHandler, ExecutionContext, NestInterceptor } from '@nestjs/common';
import express, { type Request, type RequestHandler, type Response } from 'express';
import multer from 'multer';
import type { Observable } from 'rxjs';
import { failure } from '../../club/toasts.js';
import { EarlyAnswer, refusal } from '../answers.js';

export interface UploadOptions {
  /** The name of the form's file field. */
  field: string;
  /** The limit on the file, and on the text that comes in its place. */
  megabytes: number;
}

const MOST_FIELDS = 30;

/** Reads an upload into memory. Interceptors run after the guards, so a stranger's is never read. */
export class UploadInterceptor implements NestInterceptor {
  private readonly parsers: RequestHandler[];

  constructor(private readonly options: UploadOptions) {
    const limit = options.megabytes * 1024 * 1024;
    const limits = { files: 1, fileSize: limit, fields: MOST_FIELDS, fieldSize: limit };
    this.parsers = [
      multer({ limits, defParamCharset: 'utf8' }).single(options.field),
      express.json({ limit }),
      express.urlencoded({ limit, extended: false }),
    ];
  }

  async intercept(context: ExecutionContext, next: CallHandler<unknown>): Promise<Observable<unknown>> {
    const http = context.switchToHttp();
    try {
      for (const parse of this.parsers) {
        await promisify(parse)(http.getRequest<Request>(), http.getResponse<Response>());
      }
    } catch (error) {
      throw this.explain(error);
    }
    return next.handle();
  }

  private explain(error: unknown): Error {
    const { code, status } = error as { code?: string; status?: number };
    if (code === 'LIMIT_FIELD_VALUE' || status === 413) return new PayloadTooLargeException();
    if (code !== 'LIMIT_FILE_SIZE') return new BadRequestException();
    const text = `The file is larger than ${this.options.megabytes} MB. Please choose a smaller one.`;
    return new EarlyAnswer(refusal(413, failure('That is too large', text), { [this.options.field]: text }));
  }
}
