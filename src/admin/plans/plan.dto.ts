import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { IsInt, Max, Min } from 'class-validator';
import { centsIn } from '../../club/money.js';
import { planLimits } from '../../club/plans.js';
import { Text, WholeNumber } from '../../web/forms/fields.js';
import { IfGiven } from '../../web/forms/if-given.js';
import { SeenDto } from '../../web/forms/seen.js';

const Name = (): PropertyDecorator => Text('Name', { max: planLimits.name });
const Note = (): PropertyDecorator => Text('Its own line', { max: planLimits.note, optional: true });

/** Posted in dollars, and read as cents. */
function Price(): PropertyDecorator {
  const message = 'The price must be from $1 to $9,999, such as 57 or 57.50';
  return applyDecorators(
    Transform(({ value }: { value: unknown }) =>
      typeof value === 'string' || typeof value === 'number' ? (centsIn(String(value)) ?? NaN) : NaN,
    ),
    IsInt({ message }),
    Min(100, { message }),
    Max(999_900, { message }),
  );
}

export class NewPlanDto {
  @Name()
  name!: string;

  @WholeNumber('Months', { most: planLimits.months, fallback: NaN })
  months!: number;

  @Price()
  price!: number;

  @Note()
  note!: string;
}

export class PlanChangesDto extends SeenDto {
  @IfGiven(Name())
  name?: string;

  @IfGiven(Price())
  price?: number;

  @IfGiven(Note())
  note?: string;
}

export class PlaceDto {
  @WholeNumber('The place', { most: planLimits.onOffer, fallback: NaN })
  to!: number;
}
