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
  /** Nothing is pasted in the file's place, so a text is limited to one megabyte. */
  shortTexts?: true;
}

const MOST_FIELDS = 30;
const MEGABYTE = 1024 * 1024;

/** Reads an upload into memory. Interceptors run after the guards, so a stranger's is never read. */
export class UploadInterceptor implements NestInterceptor {
  private readonly parsers: RequestHandler[];
  /** Of a whole body: a file, a text, and the rest of the form. */
  private readonly mostBytes: number;

  constructor(private readonly options: UploadOptions) {
    const fileSize = options.megabytes * MEGABYTE;
    const limit = options.shortTexts ? MEGABYTE : fileSize;
    // Fields are flat. Otherwise the name `a[999999999]` would make a list of that length.
    const limits = { files: 1, fileSize, fields: MOST_FIELDS, fieldSize: limit, fieldNestingDepth: 0 };
    this.mostBytes = fileSize + limit + MEGABYTE;
    this.parsers = [
      multer({ limits, defParamCharset: 'utf8' }).single(options.field),
      express.json({ limit }),
      express.urlencoded({ limit, extended: false }),
    ];
  }

  async intercept(context: ExecutionContext, next: CallHandler<unknown>): Promise<Observable<unknown>> {
    const http = context.switchToHttp();
    const [request, response] = [http.getRequest<Request>(), http.getResponse<Response>()];
    try {
      const reading = this.read(request, response);
      await (request.is('multipart') ? Promise.race([reading, this.overflowOf(request)]) : reading);
    } catch (error) {
      throw this.explain(error);
    }
    return next.handle();
  }

  private async read(request: Request, response: Response): Promise<void> {
    for (const parse of this.parsers) await promisify(parse)(request, response);
  }

  /** Fails once too much has come, and lets the rest go by unread. Multer limits each field, but not their sum. */
  private overflowOf(request: Request): Promise<never> {
    let bytes = 0;
    return new Promise((_, reject) => {
      request.on('data', ({ length }: Buffer) => {
        if ((bytes += length) <= this.mostBytes) return;
        request.unpipe().resume();
        reject(new multer.MulterError('LIMIT_FILE_SIZE'));
      });
    });
  }

  private explain(error: unknown): Error {
    const { code, status } = error as { code?: string; status?: number };
    if (code === 'LIMIT_FIELD_VALUE' || status === 413) return new PayloadTooLargeException();
    if (code !== 'LIMIT_FILE_SIZE') return new BadRequestException();
    const text = `The file is larger than ${this.options.megabytes} MB. Please choose a smaller one.`;
    return new EarlyAnswer(refusal(413, failure('That is too large', text), { [this.options.field]: text }));
  }
}
