import { IsNotEmpty } from 'class-validator';
import type { PlanId } from '../../club/plans.js';
import { fieldLimits } from '../../club/text.js';
import { CHOOSE_A_PLAN } from '../../offer/current-offer.service.js';
import { Checkbox, Email, Text } from '../../web/forms/fields.js';
import { PlanField } from '../../web/forms/plan-field.js';
import { Hidden } from '../../web/forms/seen.js';

const isZip = (text: string): boolean => /^\d{5}([\s\p{Dash}]?\d{4})?$/u.test(text);

export const Zip = (): PropertyDecorator =>
  Text('ZIP code', {
    max: 10,
    optional: true,
    rule: [isZip, 'Please enter a ZIP code like 97214 or 97214-1234'],
  });

export class JoinDto {
  @Text('Name', { max: fieldLimits.name })
  name!: string;

  @Email()
  email!: string;

  @Zip()
  zip!: string;

  @PlanField()
  plan!: PlanId;

  @Checkbox('Marketing consent')
  marketingConsent!: boolean;
}

export class PreferencesDto {
  /** A member who joins from their account gives no name. */
  @Text('Name', { max: fieldLimits.name, optional: true })
  name!: string;

  @Zip()
  zip!: string;

  @PlanField()
  @IsNotEmpty({ message: CHOOSE_A_PLAN })
  plan!: PlanId;

  @Checkbox('Marketing consent')
  marketingConsent!: boolean;
}

export class ChangesDto extends PreferencesDto {
  /** The choices as the page first showed them, from `shownChoices`. */
  @Hidden()
  shown!: string;
}
