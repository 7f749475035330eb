import { NotFoundException, Param, ParseUUIDPipe } from '@nestjs/common';

/** The record named in the path. What is not an id names nothing. */
export const Id = (): ParameterDecorator =>
  Param('id', new ParseUUIDPipe({ exceptionFactory: () => new NotFoundException() }));

export function found<T>(record: T | null | undefined): T {
  if (!record) throw new NotFoundException();
  return record;
}
