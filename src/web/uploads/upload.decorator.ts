import { applyDecorators, createParamDecorator, SetMetadata, UseInterceptors } from '@nestjs/common';
import type { ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';
import { cleanLine, truncate } from '../../club/text.js';
import { OperatorsOnly } from '../access.guard.js';
import { UploadInterceptor, type UploadOptions } from './upload.interceptor.js';

export const UPLOAD = 'upload';

const LONGEST_NAME = 200;

/** Marks a POST route that takes a file, or text past the usual limit. Only an operator's body is read. */
export const Upload = (options: UploadOptions): MethodDecorator =>
  applyDecorators(
    OperatorsOnly(),
    SetMetadata(UPLOAD, true),
    UseInterceptors(new UploadInterceptor(options)),
  );

export interface UploadedFile {
  name: string;
  bytes: Buffer;
}

/** A controller's parameter: the file, or undefined when none was chosen. */
export const UploadedBytes = createParamDecorator(
  (_: unknown, context: ExecutionContext): UploadedFile | undefined => {
    const { file } = context.switchToHttp().getRequest<Request>();
    return file && { name: truncate(cleanLine(file.originalname), LONGEST_NAME), bytes: file.buffer };
  },
);
