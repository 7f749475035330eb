import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { IsInt, IsOptional, IsString, isUUID, Matches } from 'class-validator';
import { partnerLimits } from '../../club/partners.js';
import { fieldLimits } from '../../club/text.js';
import { readCents, VALUE_RULE } from '../../partners/stock/amounts.js';
import { readLastDay } from '../../partners/stock/lists/last-day.js';
import { Checkbox, Cleaned, Text, WholeNumber } from '../../web/forms/fields.js';

/** Reads a field's text into a value. An empty field is undefined, and one that cannot be read is false. */
const Parsed = (parse: (text: string) => unknown): PropertyDecorator =>
  Transform(({ value }: { value: unknown }) => {
    if (typeof value !== 'string' && typeof value !== 'number') return value ?? undefined;
    return String(value).trim() ? (parse(String(value).trim()) ?? false) : undefined;
  });

/** Typed in dollars, and read into cents. */
const CardValue = (): PropertyDecorator =>
  applyDecorators(Parsed(readCents), IsInt({ message: `The value must be ${VALUE_RULE}` }));

const LastDay = (): PropertyDecorator =>
  applyDecorators(
    Parsed((text) => readLastDay(text, 'month-first')),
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

/** The preview's form, which also posts the answers. A slip in its value or last day is shown in the next preview. */
export class ConfirmationDto {
  @RawText('The preview')
  sealed!: string;

  @Text('The value', { max: fieldLimits.name, optional: true })
  value!: string;

  @Text('The last day', { max: fieldLimits.name, optional: true })
  expires!: string;

  @Checkbox('Adding')
  add!: boolean;

  @Checkbox('Adding withdrawn codes again')
  restore!: boolean;
}

/** The value and last day in a preview's form, and what is wrong with them. */
export function termsIn(
  { value, expires }: ConfirmationDto,
  today: string,
): { valueCents?: number; expiresOn?: string; problems: string[] } {
  const [valueCents, expiresOn] = [readCents(value), readLastDay(expires, 'month-first')];
  const problems = [
    value && !valueCents && `The value must be ${VALUE_RULE}.`,
    expires && (expiresOn ?? '') <= today && 'The last day must be a date after today.',
  ];
  return { valueCents, expiresOn, problems: problems.flatMap((problem) => problem || []) };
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
  @Text('The code', { max: partnerLimits.cardLink })
  code!: string;
}
