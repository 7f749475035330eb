import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { IsInt, Max, Min, NotEquals } from 'class-validator';
import { MOST_MONTHS } from '../../club/membership.js';
import { fieldLimits } from '../../club/text.js';
import { Text } from '../../web/forms/fields.js';

/** A whole number of months, which is negative to take some back. */
function Months(): PropertyDecorator {
  const message = `Months must be a whole number from -${MOST_MONTHS} to ${MOST_MONTHS}`;
  return applyDecorators(
    Transform(({ value }: { value: unknown }) => {
      const typed =
        typeof value === 'string'
          ? value
              .normalize('NFKC')
              .replace(/[\p{Pd}−]/u, '-')
              .trim()
          : '';
      return /^[+-]?\d+$/.test(typed) ? Number(typed) : value;
    }),
    IsInt({ message }),
    Min(-MOST_MONTHS, { message }),
    Max(MOST_MONTHS, { message }),
  );
}

export class MonthsDto {
  @NotEquals(0, { message: 'Months must not be 0' })
  @Months()
  months!: number;

  @Text('The reason', { max: fieldLimits.subject })
  reason!: string;
}

export class SettlementDto {
  @Months()
  months!: number;
}

export class InvitationDto {
  @Text('The message', { max: fieldLimits.about, optional: true, multiline: true })
  message!: string;
}
