import { IsNotEmpty, ValidateIf } from 'class-validator';
import { Email } from '../../web/forms/fields.js';
import { BOTH_NEEDED, Given } from '../fields.js';

export class SignUpDto {
  /** A missing password is reported before a malformed address. */
  @ValidateIf(({ email, password }: SignUpDto) => email === '' || password !== '')
  @Email()
  @IsNotEmpty({ message: BOTH_NEEDED })
  email!: string;

  @Given(BOTH_NEEDED)
  password!: string;
}
