import { Email } from './fields.js';

/** A form whose only field is an address. */
export class EmailDto {
  @Email()
  email!: string;
}
