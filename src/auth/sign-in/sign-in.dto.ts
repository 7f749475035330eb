import { canonicalEmail } from '../../web/forms/email-address.js';
import { BOTH_NEEDED, Given } from '../fields.js';

export class SignInDto {
  @Given(BOTH_NEEDED, canonicalEmail)
  email!: string;

  @Given(BOTH_NEEDED)
  password!: string;
}
