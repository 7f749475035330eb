import { AsTyped } from '../../auth/fields.js';
import { Checkbox, Email } from '../../web/forms/fields.js';

export class AddressDto {
  @Email()
  email!: string;

  /** The address that the page showed. */
  @AsTyped('The old address')
  from!: string;

  @Checkbox('Merging')
  merge!: boolean;
}
