import { applyDecorators } from '@nestjs/common';
import { IsNotEmpty, IsString } from 'class-validator';
import { Cleaned } from '../web/forms/fields.js';

export const BOTH_NEEDED = 'Please enter both email and password.';

/** Text that must be there, and is taken exactly as typed unless `clean` is given. */
export const Given = (message: string, clean = (typed: string): string => typed): PropertyDecorator =>
  applyDecorators(Cleaned(clean), IsString({ message }), IsNotEmpty({ message }));
