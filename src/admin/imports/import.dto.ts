import { Transform } from 'class-transformer';
import { IsInt, IsString } from 'class-validator';
import { memberLimits } from '../../club/member-imports.js';
import type { PlanId } from '../../club/plans.js';
import { fieldLimits } from '../../club/text.js';
import { readMonthCount } from '../../imports/members/member-cells.js';
import { Zip } from '../../subscribers/waitlist/waitlist.dto.js';
import { Checkbox, Cleaned, Email, Text } from '../../web/forms/fields.js';
import { PlanField } from '../../web/forms/plan-field.js';
import { Hidden } from '../../web/forms/seen.js';
import { ListFilter } from '../lists.js';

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

export class MoveDto extends PreviewDto {
  @Hidden()
  seen!: string;
}

export class CorrectionDto {
  @Email()
  email!: string;

  @Transform(({ value }: { value: unknown }) =>
    typeof value === 'string' || typeof value === 'number' ? readMonthCount(String(value).trim()) : undefined,
  )
  @IsInt({ message: `Months left must be a whole number from 0 to ${memberLimits.months}` })
  months!: number;
}

export class StagedFilter extends ListFilter {
  @Text('Show', { max: 30, optional: true })
  show!: string;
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
