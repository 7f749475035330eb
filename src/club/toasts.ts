export interface Toast {
  tone: 'success' | 'error';
  title: string;
  text: string;
}

export const success = (title: string, text: string): Toast => ({ tone: 'success', title, text });
export const failure = (title: string, text: string): Toast => ({ tone: 'error', title, text });

/** The toasts of the public site and of signing in. */
export const toasts = {
  applicationReceived: success(
    'Application Received!',
    'Thank you for your interest. Check your email for confirmation!',
  ),
  logoSent: (email: string): Toast => success('Email Sent', `The logo was sent to ${email}.`),
  linkCopied: success('Link copied!', 'Share link copied to clipboard.'),
  signedIn: success('Welcome back!', 'You have successfully signed in.'),
  signedUp: success('Account created!', 'Please check your email to confirm your account.'),
  signedOut: success('Signed out', 'You have been successfully signed out.'),

  saveFailed: failure('Error', 'There was a problem saving your information. Please try again.'),
  unexpected: failure('Error', 'An unexpected error occurred. Please try again later.'),
  logoFailed: failure('Error', 'Failed to send logo. Please try again.'),
  signOutFailed: failure('Error signing out', 'There was a problem signing out. Please try again.'),
  signInRefused: (reason: string): Toast => failure('Login failed', reason),
  signUpRefused: (reason: string): Toast => failure('Sign up failed', reason),
  noAnswer: (action: 'sign in' | 'sign up' | 'sign out'): Toast =>
    failure('An error occurred', `Failed to ${action}`),
} as const;
