import { applyDecorators } from '@nestjs/common';
import { Transform } from 'class-transformer';
import { IsOptional, Min } from 'class-validator';
import { centsKeyed } from '../club/money.js';
import { fieldLimits } from '../club/text.js';
import { Checkbox, Text } from '../web/forms/fields.js';

/** Typed in dollars, and read into cents. An order may come to more than any card holds. */
const Amount = (): PropertyDecorator =>
  applyDecorators(
    Transform(({ value }: { value: unknown }) => {
      if (typeof value !== 'string' && typeof value !== 'number') return value ?? undefined;
      return centsKeyed(String(value)) ?? false;
    }),
    Min(1, { message: 'Enter an amount such as 8 or 8.50' }),
  );

export const isUuid = (text: string): boolean => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text);

const Uuid = (label: string): PropertyDecorator =>
  Text(label, { max: 36, optional: true, rule: [isUuid, `${label} must be a UUID`] });

export class CodeDto {
  @Text('The code', { max: fieldLimits.name, optional: true })
  code!: string;
}

/** The page behind a QR code. Whatever else the id is, it is no card. */
export class ScanDto {
  @Text('The id', { max: fieldLimits.name, optional: true })
  id!: string;

  /** What the order comes to, once that is known to be more than the card holds. */
  @IsOptional()
  @Amount()
  total?: number;
}

export class RedemptionDto {
  /** The id in the card's QR code. A script posts the `code` instead. */
  @Uuid('The card')
  card!: string;

  @Text('The code', { max: fieldLimits.name, optional: true })
  code!: string;

  @Amount()
  amount!: number;

  /** What the order comes to, when the card pays only part of it. */
  @IsOptional()
  @Amount()
  total?: number;

  @Uuid('The key')
  key!: string;
}

export class TakingDto {
  @IsOptional()
  @Amount()
  total?: number;

  /** The cashier pressed a button that had already been used. */
  @Checkbox('Again')
  again!: boolean;
}
