import { centsKeyed } from '../../club/money.js';
import { Text } from '../../web/forms/fields.js';

export class NoteDto {
  /** In dollars. */
  @Text('The amount', {
    max: 20,
    rule: [(text) => centsKeyed(text) !== undefined, 'Please enter an amount such as 4 or 4.50'],
  })
  left!: string;
}
