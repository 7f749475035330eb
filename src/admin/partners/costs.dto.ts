import { IsInt, isUUID } from 'class-validator';
import type { Payable } from '../../club/costs.js';
import { centsIn } from '../../club/money.js';
import { fieldLimits } from '../../club/text.js';
import { Text } from '../../web/forms/fields.js';
import { SeenDto } from '../../web/forms/seen.js';
import { LostDay } from '../lost-day.js';
import { CardCost, Parsed, WhenPayable } from './codes.dto.js';

export class CostDto extends SeenDto {
  @CardCost()
  cost!: number;

  @WhenPayable()
  payable!: Payable | '';
}

export class PayoutDto extends SeenDto {
  /** Typed in dollars, and read into cents. */
  @Parsed((text) => centsIn(text) || undefined)
  @IsInt({ message: 'The amount must be in dollars and above 0, such as 120 or 120.50' })
  amount!: number;

  @Text('The note', { max: fieldLimits.name, optional: true })
  note!: string;

  @LostDay()
  day!: string;

  /** Makes a script's repeat count once. */
  @Text('The key', { max: 36, optional: true, rule: [isUUID, 'The key must be a UUID'] })
  key!: string;
}
