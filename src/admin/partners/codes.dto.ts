import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { IsInt, IsOptional, IsString, isUUID, Matches } from 'class-validator';
import { portlandDay } from '../../club/calendar.js';
import { partnerLimits } from '../../club/partners.js';
import { fieldLimits } from '../../club/text.js';
import { centsOf, VALUE_RULE } from '../../partners/stock/amounts.js';
import { readDate } from '../../tables/dates.js';
import { Checkbox, Cleaned, Text, WholeNumber } from '../../web/forms/fields.js';

/** Reads a field's text into a value. An empty field is undefined, and one that cannot be read is false. */
const Parsed = (parse: (text: string) => unknown): PropertyDecorator =>
  Transform(({ value }: { value: unknown }) => {
    if (typeof value !== 'string' && typeof value !== 'number') return value ?? undefined;
    return String(value).trim() ? (parse(String(value).trim()) ?? false) : undefined;
  });

/** Typed in dollars, and read into cents. */
const CardValue = (): PropertyDecorator =>
  applyDecorators(Parsed(centsOf), IsInt({ message: `The value must be ${VALUE_RULE}` }));

const LastDay = (): PropertyDecorator =>
  applyDecorators(
    Parsed((text) => {
      const date = readDate(text, 'month-first');
      return date ? portlandDay(date).date : undefined;
    }),
    IsOptional(),
    Matches(/^\d{4}-\d\d-\d\d$/, { message: 'The last day must be a date such as 12/31/2027' }),
  );

/** Taken as it came: tabs and line breaks are its structure, and each cell is cleaned later. */
const RawText = (label: string): PropertyDecorator =>
  applyDecorators(
    Cleaned((typed) => typed),
    IsString({ message: `${label} must be text` }),
  );

export class CodesDto {
  @RawText('The codes')
  codes!: string;

  @IsOptional()
  @CardValue()
  value?: number;

  @LastDay()
  expires?: string;
}

export class ConfirmationDto {
  @RawText('The preview')
  sealed!: string;

  @Checkbox('Adding withdrawn codes again')
  restore!: boolean;
}

export class ClubCodesDto {
  @WholeNumber('The number of codes', { most: partnerLimits.clubCodes, fallback: 0 })
  count!: number;

  @CardValue()
  value!: number;

  @LastDay()
  expires?: string;

  /** The id that the batch will have, so that a form which is sent twice makes one. */
  @Text('The batch', { max: 36, optional: true, rule: [isUUID, 'The batch must be a UUID'] })
  batch!: string;
}

export class CodeSearchDto {
  @Text('The code', { max: fieldLimits.name })
  code!: string;
}
