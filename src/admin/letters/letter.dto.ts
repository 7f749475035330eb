import { applyDecorators } from '@nestjs/common';
import { isISO8601, ValidateBy } from 'class-validator';
import { unknownPlaceholder } from '../../club/placeholders.js';
import type { PlanId } from '../../club/plans.js';
import { fieldLimits } from '../../club/text.js';
import { audiences, type AudienceName } from '../../letters/audiences.js';
import { OneOf, Text, WholeNumber } from '../../web/forms/fields.js';
import { PlanField } from '../../web/forms/plan-field.js';
import { SeenDto } from '../../web/forms/seen.js';

const KnownPlaceholders = (): PropertyDecorator =>
  ValidateBy(
    {
      name: 'placeholders',
      validator: { validate: (text: unknown) => typeof text !== 'string' || !unknownPlaceholder(text) },
    },
    {
      message: ({ value }) =>
        `${unknownPlaceholder(String(value)) ?? ''} can’t be filled in. Write {{name}} for the reader’s name.`,
    },
  );

const LetterText = (...text: Parameters<typeof Text>): PropertyDecorator =>
  applyDecorators(Text(...text), KnownPlaceholders());

export class LetterDto extends SeenDto {
  @OneOf(Object.keys(audiences), 'Please choose who gets the letter')
  audience!: AudienceName;

  @WholeNumber('The number of people', { most: 100_000, fallback: 10 })
  places!: number;

  @PlanField()
  plan!: PlanId;

  @LetterText('Subject', { max: fieldLimits.subject, keepBrackets: true })
  subject!: string;

  @LetterText('The letter', { max: fieldLimits.longText, multiline: true, keepBrackets: true })
  body!: string;
}

const isLocalTime = (text: string): boolean =>
  /^2\d{3}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d)?$/.test(text) && isISO8601(text, { strict: true });

export class ScheduleDto extends SeenDto {
  /** In Portland. */
  @Text('The time', {
    max: 19,
    rule: [isLocalTime, 'Please give a date and a time, such as 2027-03-15 09:30'],
  })
  sendAt!: string;
}
