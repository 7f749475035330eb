import { Checkbox } from '../../web/forms/fields.js';
import { SeenDto } from '../../web/forms/seen.js';

/** A passage's own fields differ from one to the next, and `readTexts` checks them. */
export class PassageDto extends SeenDto {
  @Checkbox('Preview')
  preview!: boolean;
}
