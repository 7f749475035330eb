import { AsTyped, Given } from '../auth/fields.js';
import { cleanCode, isSecret } from '../auth/second-factor/codes.js';
import type { PlanId } from '../club/plans.js';
import { Checkbox, Email, Satisfies } from '../web/forms/fields.js';
import { PlanField } from '../web/forms/plan-field.js';
import { Hidden } from '../web/forms/seen.js';

const CurrentPassword = (): PropertyDecorator => Given('Please enter your current password.');

export class ProofDto {
  @CurrentPassword()
  password!: string;
}

export class RenewalDto extends ProofDto {
  @Hidden()
  seen!: string;
}

export class PasswordChangeDto extends ProofDto {
  @AsTyped('New password')
  newPassword!: string;
}

export class EmailChangeDto {
  @Email()
  email!: string;

  @CurrentPassword()
  password!: string;
}

export class AuthenticatorDto {
  @Satisfies(isSecret, 'The setup key was damaged. Please reload the page and scan it again.')
  @AsTyped('The setup key')
  secret!: string;

  @Given('Please enter the code that your app shows.', cleanCode)
  code!: string;

  @CurrentPassword()
  password!: string;
}

export class DeletionDto extends ProofDto {
  @Checkbox('Leaving the waitlist')
  leaveWaitlist!: boolean;
}

export class PlanDto {
  @PlanField()
  plan!: PlanId;

  @Checkbox('Marketing consent')
  marketingConsent!: boolean;
}

export class BrowsersDto {
  /** A browser's id, `others` or `all`. */
  @Satisfies((which) => /^(others|all|[\da-f-]{36})$/.test(which), 'Please choose a browser to sign out.')
  @AsTyped('The browser')
  which!: string;
}
