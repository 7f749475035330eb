import { Checkbox, Email } from '../../web/forms/fields.js';
import { SeenDto } from '../../web/forms/seen.js';

/** `seen` is the address that the page showed. */
export class AddressDto extends SeenDto {
  @Email()
  email!: string;

  @Checkbox('Merging')
  merge!: boolean;
}
