import { MOST_MONTHS } from '../../club/membership.js';
import { centsIn } from '../../club/money.js';
import { fieldLimits } from '../../club/text.js';
import { giftLists, type GiftList } from '../../club/gifts.js';
import { AddressDto, GiftMessage } from '../../gifts/gift.dto.js';
import { Day } from '../../memberships/choices.dto.js';
import { ValidateIf } from 'class-validator';
import { Checkbox, Email, OneOf, Text, WholeNumber } from '../../web/forms/fields.js';
import { ListFilter } from '../lists.js';
import { LostDay } from '../lost-day.js';

/** In dollars. Empty when no money changed hands. */
const Amount = (): PropertyDecorator =>
  Text('The amount', {
    max: 12,
    optional: true,
    rule: [(typed) => centsIn(typed) !== undefined, 'The amount must be in dollars, such as 57 or 57.50'],
  });

export class CashGiftDto extends AddressDto {
  @WholeNumber('Months', { most: MOST_MONTHS, fallback: 0 })
  months!: number;

  @Amount()
  amount!: string;

  @Text('The giver’s name', { max: fieldLimits.name })
  from!: string;

  @ValidateIf((_, value) => Boolean(value))
  @Email()
  buyerEmail?: string;

  @GiftMessage()
  message!: string;

  @Day()
  sendOn!: string;

  @LostDay()
  day!: string;

  @Checkbox('Another gift')
  another!: boolean;
}

export class PaidBackDto {
  @Amount()
  amount!: string;
}

export class WithdrawalDto extends PaidBackDto {
  @LostDay()
  day!: string;
}

export class GiftFilter extends ListFilter {
  @OneOf(['', ...Object.keys(giftLists)], 'There is no such list', '')
  list!: GiftList | '';
}
