import { Aside, Heading, Paragraph } from '../blocks.js';
import type { EmailTemplate } from '../email.js';
import { IfNotYou } from './if-not-you.js';

/** With `aside`, the notice is about something that a new password would not undo. */
const notice = (label: string, heading: string, text: string, aside?: string): EmailTemplate<object> => ({
  label,
  class: 'notice',
  sample: {},
  subject: (_, { club }) => `${club.name}: ${heading}`,
  body: (_, { siteUrl }) => (
    <>
      <Heading>{heading}</Heading>
      <Paragraph>{text}</Paragraph>
      {aside ? <Aside>{aside}</Aside> : <IfNotYou siteUrl={siteUrl} />}
    </>
  ),
});

const ASK_US = 'If this comes as a surprise, reply to this email.';

export const notices = {
  'password-changed': notice(
    'Password changed',
    'Your password was changed',
    'Your account has a new password, and every other browser has been signed out.',
  ),
  'second-factor-on': notice(
    'Authenticator app turned on',
    'Your authenticator app is on',
    'From now on, signing in takes your password and a code from the app. Keep your recovery codes somewhere safe, in case you lose your phone.',
  ),
  'second-factor-off': notice(
    'Authenticator app turned off',
    'Your authenticator app is off',
    'Signing in now takes only your password, and your recovery codes no longer work. You can set an app up again on your account page.',
  ),
  'recovery-codes-renewed': notice(
    'New recovery codes',
    'You have new recovery codes',
    'New recovery codes were made for your account. The old ones no longer work.',
  ),
  'recovery-code-used': notice(
    'Recovery code used',
    'A recovery code was used',
    'Someone signed in with your password and one of your recovery codes, which won’t work again. Your account page shows how many are left, and can make new ones.',
  ),
  'signed-out-everywhere': notice(
    'Signed out everywhere',
    'You were signed out everywhere',
    'Every browser has been signed out of your account. Your password is the same as before.',
  ),
  'operator-appointed': notice(
    'Made an operator',
    'You are now an operator',
    'Your account can now use the club’s desk, and your old password no longer works. Whoever made the change has your way in, or you can choose “Forgot your password?” on the sign-in page.',
    ASK_US,
  ),
  'operator-removed': notice(
    'No longer an operator',
    'You are no longer an operator',
    'Your account can no longer use the club’s desk. It stays open as a member’s account.',
    ASK_US,
  ),
  'account-deleted': {
    ...notice(
      'Account deleted',
      'Your account was deleted',
      'Your account is gone, and every browser has been signed out. Thank you for stopping by. There is always a seat for you if you come back.',
      ASK_US,
    ),
    farewell: true,
  } satisfies EmailTemplate<object>,
};

export type NoticeKind = keyof typeof notices;
