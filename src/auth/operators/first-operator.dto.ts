import { Email } from '../../web/forms/fields.js';
import { LinkDto } from '../fields.js';

export class FirstOperatorDto extends LinkDto {
  @Email()
  email!: string;
}
