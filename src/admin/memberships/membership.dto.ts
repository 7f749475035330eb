import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { IsInt, Max, Min, NotEquals } from 'class-validator';
import {
  leaverLists,
  MOST_MONTHS,
  standingNames,
  type LeaverList,
  type Standing,
} from '../../club/membership.js';
import { centsIn } from '../../club/money.js';
import { fieldLimits } from '../../club/text.js';
import { Checkbox, OneOf, Text } from '../../web/forms/fields.js';
import { SeenDto } from '../../web/forms/seen.js';
import { ListFilter } from '../lists.js';
import { LostDay } from '../lost-day.js';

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

  /** In dollars. Empty when no money changed hands. */
  @Text('The amount', {
    max: 12,
    optional: true,
    rule: [(typed) => centsIn(typed) !== undefined, 'The amount must be in dollars, such as 57 or 57.50'],
  })
  amount!: string;

  @LostDay()
  day!: string;

  @Checkbox('Quietly')
  quietly!: boolean;
}

export class StandingFilter extends ListFilter {
  @OneOf(['', ...Object.keys({ ...standingNames, ...leaverLists })], 'There is no such standing', '')
  standing!: Standing | LeaverList | '';
}

export class SettlementDto {
  @Months()
  months!: number;

  @Checkbox('Quietly')
  quietly!: boolean;
}

export class PriceAnswerDto extends SeenDto {
  /** A plan's id, or `NO_PLAN`. */
  @Text('The plan', { max: fieldLimits.name })
  plan!: string;
}

export class InvitationDto {
  @Text('The message', { max: fieldLimits.about, optional: true, multiline: true, keepBrackets: true })
  message!: string;
}
