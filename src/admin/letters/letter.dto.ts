import { fieldLimits } from '../../club/text.js';
import { audiences, type Audience } from '../../letters/letter.entity.js';
import { OneOf, Text, WholeNumber } from '../../web/forms/fields.js';

export class LetterDto {
  @OneOf(audiences, 'Please choose who gets the letter')
  audience!: Audience;

  @WholeNumber('The number of people', { most: 100_000, fallback: 10 })
  places!: number;

  @Text('Subject', { max: fieldLimits.subject, keepBrackets: true })
  subject!: string;

  @Text('The letter', { max: fieldLimits.longText, multiline: true, keepBrackets: true })
  body!: string;
}
