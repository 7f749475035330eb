import { fieldLimits } from '../../club/text.js';
import { Text, WholeNumber } from '../../web/forms/fields.js';
import { IfGiven } from '../../web/forms/if-given.js';
import { SeenDto } from '../../web/forms/seen.js';

export class EnrollmentDto extends SeenDto {
  @WholeNumber('Places', { least: 0, most: 1_000_000, fallback: NaN })
  places!: number;

  @IfGiven(
    Text('The message', { max: fieldLimits.about, optional: true, multiline: true, keepBrackets: true }),
  )
  message?: string;
}
