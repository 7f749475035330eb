import { IsString } from 'class-validator';
import { importFields, isImportField, type ImportColumns } from '../../club/import-fields.js';
import { defaultPlanId, planIds, type PlanId } from '../../club/plans.js';
import { fieldLimits } from '../../club/text.js';
import type { Preview } from '../../subscribers/imports/import.entity.js';
import type { Choices } from '../../subscribers/imports/survey.js';
import { Zip } from '../../subscribers/waitlist/waitlist.dto.js';
import { Checkbox, Cleaned, Email, OneOf, Text } from '../../web/forms/fields.js';
import { InvalidForm } from '../../web/forms/form.pipe.js';

const Consent = (): PropertyDecorator =>
  Text('Where they agreed', { max: fieldLimits.consent, optional: true });

export class ListDto {
  /** As pasted: its tabs and line breaks are the table. */
  @Cleaned((typed) => typed)
  @IsString({ message: 'The pasted cells must be text' })
  cells!: string;
}

/** The form also has a field for each of the file's columns: `column0`, `column1` and so on. */
export class PreviewDto {
  @OneOf(['', 'month-first', 'day-first'], 'Dates are read month-first or day-first', '')
  dateOrder!: Choices['dateOrder'];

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

  @OneOf(planIds, 'Please choose one of the plans', defaultPlanId)
  plan!: PlanId;

  @Consent()
  consent!: string;
}

/** A field that is given to another column leaves the one that had it. A column that is not posted stays as it is. */
export function chosenColumns(body: Record<string, unknown>, { layout }: Preview): ImportColumns {
  const posted = layout.columns.map((shown, at) => {
    const field = body[`column${at}`] ?? shown;
    if (field === '' || isImportField(field)) return field;
    throw new InvalidForm({ [`column${at}`]: 'There is no such field' });
  });
  const isShared = (at: number): boolean =>
    posted.some((field, other) => field && other !== at && field === posted[at]);
  const columns = posted.map((field, at) => (isShared(at) && field === layout.columns[at] ? '' : field));
  columns.forEach((field, at) => {
    if (field && columns.indexOf(field) < at)
      throw new InvalidForm({ [`column${at}`]: `Only one column can be “${importFields[field]}”` });
  });
  if (!columns.includes('email'))
    throw new InvalidForm({ [`column${layout.columns.indexOf('email')}`]: 'One column must be “Email”' });
  return columns;
}
