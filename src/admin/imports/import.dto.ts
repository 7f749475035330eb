import { IsString } from 'class-validator';
import type { PlanId } from '../../club/plans.js';
import { fieldLimits } from '../../club/text.js';
import { Zip } from '../../subscribers/waitlist/waitlist.dto.js';
import { Checkbox, Cleaned, Email, Text } from '../../web/forms/fields.js';
import { PlanField } from '../../web/forms/plan-field.js';

const Consent = (): PropertyDecorator =>
  Text('Where they agreed', { max: fieldLimits.consent, optional: true });

export class ListDto {
  /** As pasted: its tabs and line breaks are the table. */
  @Cleaned((typed) => typed)
  @IsString({ message: 'The pasted cells must be text' })
  cells!: string;
}

/** The form also has the answers about the list, which `answersIn` reads. */
export class PreviewDto {
  @Consent()
  consent!: string;

  @Checkbox('Start')
  start!: boolean;
}

export class AddPersonDto {
  @Text('Name', { max: fieldLimits.name, optional: true })
  name!: string;

  @Email()
  email!: string;

  @Zip()
  zip!: string;

  @PlanField()
  plan!: PlanId;

  @Consent()
  consent!: string;
}
