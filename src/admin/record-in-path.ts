import { Param, ParseUUIDPipe } from '@nestjs/common';
import { NotFound } from '../club/errors.js';

/** The route's `:id`. Anything but a UUID is answered with 404. */
export const Id = (): ParameterDecorator =>
  Param('id', new ParseUUIDPipe({ exceptionFactory: () => new NotFound() }));

/** The record, or a 404. */
export function found<T>(record: T | null | undefined): T {
  if (!record) throw new NotFound();
  return record;
}
