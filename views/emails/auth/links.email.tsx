import { linkMail } from './link-mail.js';

export const signUp = linkMail({
  label: 'Confirm a new account',
  class: 'anonymous',
  purpose: 'sign-up',
  subject: (club) => `Confirm your ${club.name} account`,
  heading: 'Pull up a chair',
  text: 'Confirm that this address is yours, and your account is ready. An account is free, and starts no subscription.',
  button: 'Confirm my email',
  otherwise: 'If you did not sign up, ignore this email and no account will be made.',
});

export const passwordReset = linkMail({
  label: 'Password reset',
  class: 'reset',
  purpose: 'password-reset',
  subject: (club) => `Reset your ${club.name} password`,
  heading: 'Let’s get you back in',
  text: 'Choose a new password with the button below. Saving it signs you out of every other browser.',
  button: 'Choose a new password',
  otherwise: 'If you did not ask for this, ignore it. Your password stays as it is.',
});

export const operatorInvitation = linkMail({
  label: 'Invitation to be an operator',
  class: 'notice',
  purpose: 'operator-invitation',
  subject: (club) => `You are invited to the ${club.name} desk`,
  heading: 'Come and help run the club',
  text: 'An operator has given you the desk, where applications, the waitlist and mail are looked after. Choose a password to get in. If you had one as a member, it no longer works.',
  button: 'Choose a password',
  otherwise: 'After that, “Forgot your password?” on the sign-in page gets you another.',
});

export const emailChange = linkMail({
  label: 'Confirm a new email address',
  class: 'anonymous',
  purpose: 'email-change',
  subject: (club) => `Confirm your new email for ${club.name}`,
  heading: 'Is this your new address?',
  text: 'Confirm it, and you will sign in with it from now on. Until then, your old address keeps working.',
  button: 'Confirm this address',
  otherwise: 'If you did not ask for this, ignore it and nothing will change.',
});
