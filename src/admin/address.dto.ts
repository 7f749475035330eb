import { Email } from '../web/forms/fields.js';

export class AddressDto {
  @Email()
  email!: string;
}
