import { SetMetadata, type CustomDecorator } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import type { FormValues } from '../../../views/shell.js';
import type { Offer } from '../../club/offer.js';
import type { Toast } from '../../club/toasts.js';
import type { Page } from '../answers.js';

export interface FormOptions {
  /** The small page that holds the form when a plain post fails. It must need no database. */
  page: (typed: FormValues, request: Request, offer: Offer) => Page;
  /** In place of "Validation Error". */
  invalidTitle?: string;
  /** In place of the usual save error. */
  saveFailed?: Toast;
}

declare module 'express-serve-static-core' {
  interface Request {
    form?: FormOptions;
  }
}

/** Marks a POST route as a form with fields, whose text must survive any failure. */
export const Form = Reflector.createDecorator<FormOptions>();

export const SIGNED_LINK = 'signed-link';

/** Marks routes that do nothing without a signed link, which frees them from the limit on clients. */
export const SignedLink = (): CustomDecorator => SetMetadata(SIGNED_LINK, true);
