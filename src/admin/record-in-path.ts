import { NotFoundException, Param, ParseUUIDPipe } from '@nestjs/common';

/** The route's `:id`. Anything but a UUID is answered with 404. */
export const Id = (): ParameterDecorator =>
  Param('id', new ParseUUIDPipe({ exceptionFactory: () => new NotFoundException() }));

/** The record, or a 404. */
export function found<T>(record: T | null | undefined): T {
  if (!record) throw new NotFoundException();
  return record;
}
