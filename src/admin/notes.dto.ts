import { fieldLimits } from '../club/text.js';
import { Text } from '../web/forms/fields.js';
import { SeenDto } from '../web/forms/seen.js';

export class NotesDto extends SeenDto {
  @Text('Notes', { max: fieldLimits.longText, optional: true, multiline: true, keepBrackets: true })
  notes!: string;
}
