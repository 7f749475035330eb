import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { ValidateIf } from 'class-validator';

/** For a post that changes only what it names: a field that it leaves out stays undefined, and is not checked. */
export const IfGiven = (field: PropertyDecorator): PropertyDecorator =>
  applyDecorators(
    // Transforms run from the last to the first, so this one has the last word.
    Transform(({ obj, key, value }: { obj: Record<string, unknown>; key: string; value: unknown }) =>
      obj[key] === undefined ? undefined : value,
    ),
    field,
    ValidateIf((_, value) => value !== undefined),
  );
