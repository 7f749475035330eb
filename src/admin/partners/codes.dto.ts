import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { IsInt, IsOptional, IsString, isUUID, Matches, NotEquals } from 'class-validator';
import { payableWhen, type Payable } from '../../club/costs.js';
import { partnerLimits } from '../../club/partners.js';
import { fieldLimits } from '../../club/text.js';
import { NEEDS_COUNTER, type OfferedTerms } from '../../partners/costs/batch-costs.service.js';
import { COST_RULE, readCents, readCost, VALUE_RULE } from '../../partners/stock/amounts.js';
import { readLastDay } from '../../partners/stock/lists/last-day.js';
import { Checkbox, Cleaned, OneOf, Text, WholeNumber } from '../../web/forms/fields.js';

/** Reads a field's text into a value. An empty field is undefined, and one that cannot be read is false. */
export const Parsed = (parse: (text: string) => unknown): PropertyDecorator =>
  Transform(({ value }: { value: unknown }) => {
    if (typeof value !== 'string' && typeof value !== 'number') return value ?? undefined;
    return String(value).trim() ? (parse(String(value).trim()) ?? false) : undefined;
  });

/** Typed in dollars, and read into cents. */
const CardValue = (): PropertyDecorator =>
  applyDecorators(Parsed(readCents), IsInt({ message: `The value must be ${VALUE_RULE}` }));

/** Typed in dollars, and read into cents. */
export const CardCost = (): PropertyDecorator =>
  applyDecorators(Parsed(readCost), IsInt({ message: `The cost must be ${COST_RULE}` }));

export const WhenPayable = (): PropertyDecorator =>
  OneOf(['', ...Object.keys(payableWhen)], 'Payable must be bought, sent or redeemed', '');

/** The club never learns what is spent of a partner's own cards. */
const WhenOwnCardsPayable = (): PropertyDecorator =>
  applyDecorators(WhenPayable(), NotEquals('redeemed', { message: NEEDS_COUNTER }));

/** Nothing where no cost was given, which leaves it unknown. */
export const costsIn = ({
  cost,
  payable,
}: {
  cost?: number;
  payable: Payable | '';
}): OfferedTerms | undefined =>
  cost === undefined ? undefined : { costCents: cost, payable: payable || undefined };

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

  @IsOptional()
  @CardCost()
  cost?: number;

  @WhenOwnCardsPayable()
  payable!: Payable | '';
}

/** The preview's form, which also posts the answers. A slip in its value, cost or last day is shown in the next preview. */
export class ConfirmationDto {
  @RawText('The preview')
  sealed!: string;

  @Text('The value', { max: fieldLimits.name, optional: true })
  value!: string;

  @Text('The last day', { max: fieldLimits.name, optional: true })
  expires!: string;

  @Text('The cost', { max: fieldLimits.name, optional: true })
  cost!: string;

  @WhenOwnCardsPayable()
  payable!: Payable | '';

  @Checkbox('Adding')
  add!: boolean;

  @Checkbox('Adding withdrawn codes again')
  restore!: boolean;
}

/** The value, cost and last day in a preview's form, and what is wrong with them. */
export function termsIn(
  { value, expires, cost, payable }: ConfirmationDto,
  today: string,
): { valueCents?: number; expiresOn?: string; costs?: OfferedTerms; problems: string[] } {
  const [valueCents, expiresOn] = [readCents(value), readLastDay(expires, 'month-first')];
  const costs = costsIn({ cost: readCost(cost), payable });
  const problems = [
    value && !valueCents && `The value must be ${VALUE_RULE}.`,
    expires && (expiresOn ?? '') <= today && 'The last day must be a date after today.',
    cost && !costs && `The cost must be ${COST_RULE}.`,
  ];
  return { valueCents, expiresOn, costs, problems: problems.flatMap((problem) => problem || []) };
}

export class ClubCodesDto {
  @WholeNumber('The number of codes', { most: partnerLimits.clubCodes, fallback: 0 })
  count!: number;

  @CardValue()
  value!: number;

  @LastDay()
  expires?: string;

  @IsOptional()
  @CardCost()
  cost?: number;

  @WhenPayable()
  payable!: Payable | '';

  /** The id that the batch will have, so that a form which is sent twice makes one. */
  @Text('The batch', { max: 36, optional: true, rule: [isUUID, 'The batch must be a UUID'] })
  batch!: string;
}

export class CodeSearchDto {
  @Text('The code', { max: partnerLimits.cardLink })
  code!: string;
}
