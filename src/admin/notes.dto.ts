import { fieldLimits } from '../club/text.js';
import { Text } from '../web/forms/fields.js';

export class NotesDto {
  @Text('Notes', { max: fieldLimits.longText, optional: true, multiline: true, keepBrackets: true })
  notes!: string;
}
