import { applyDecorators } from '@nestjs/common';
import { IsNotEmpty, IsString } from 'class-validator';
import { Cleaned } from '../web/forms/fields.js';

export const BOTH_NEEDED = 'Please enter both email and password.';

/** Text that must be there, and is taken exactly as typed unless `clean` is given. */
export const Given = (message: string, clean = (typed: string): string => typed): PropertyDecorator =>
  applyDecorators(Cleaned(clean), IsString({ message }), IsNotEmpty({ message }));

/** Text that a service judges, such as a link's token or a new password. It may be empty. */
export const AsTyped = (label: string): PropertyDecorator =>
  applyDecorators(
    Cleaned((typed) => typed),
    IsString({ message: `${label} must be text` }),
  );

/** What the page behind a mailed link posts. */
export class LinkDto {
  @AsTyped('The link')
  token!: string;

  @AsTyped('Password')
  password!: string;
}
