import { GIFT_MESSAGE_LIMIT } from '../club/gifts.js';
import { fieldLimits } from '../club/text.js';
import { Day } from '../memberships/choices.dto.js';
import { Email, Text } from '../web/forms/fields.js';
import { PlanField } from '../web/forms/plan-field.js';

/** It keeps its brackets, for the sake of "<3". */
export const GiftMessage = (): PropertyDecorator =>
  Text('The message', { max: GIFT_MESSAGE_LIMIT, optional: true, multiline: true, keepBrackets: true });

export const RecipientName = (): PropertyDecorator =>
  Text('Their name', { max: fieldLimits.name, optional: true });

export class AddressDto {
  @RecipientName()
  name!: string;

  @Email()
  email!: string;
}

export class OrderDto {
  @PlanField()
  plan!: string;

  @RecipientName()
  name!: string;

  @Email()
  email!: string;

  @GiftMessage()
  message!: string;

  /** Empty for today. */
  @Day()
  sendOn!: string;

  @Text('Your name', { max: fieldLimits.name })
  from!: string;

  @Email()
  buyerEmail!: string;
}
