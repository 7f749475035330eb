import { cleanEmail } from '../../web/forms/fields.js';
import { BOTH_NEEDED, Given } from '../fields.js';

export class SignInDto {
  @Given(BOTH_NEEDED, cleanEmail)
  email!: string;

  @Given(BOTH_NEEDED)
  password!: string;
}
