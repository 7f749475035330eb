import type { ReactElement } from 'react';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';
import { useShell } from '../../shell.js';

/** Each one's title, text and button. */
const notices = {
  uninvited: [
    'No place is open for you yet',
    'New members come from the waitlist, in turn. We write when a place opens.',
    'See my place in line',
  ],
  'no-cards': [
    'We take no cards on this site',
    'Our invitation says how to pay. Once you have, we record your months and send you a welcome.',
    '',
  ],
  subscribed: [
    'You have already subscribed',
    'There is nothing more to pay, and we have not charged you twice.',
    'Find my membership',
  ],
  paused: [
    'Your membership is paused',
    'Resume it first, and you can then choose a plan.',
    'Find my membership',
  ],
  paid: [
    'Thank you, your payment went through',
    'We are still setting up your membership, and will email you a welcome as soon as it is ready. You can close this page.',
    'Check again',
  ],
  unpaid: [
    'No payment was made',
    'The checkout was not finished, and nothing was charged.',
    'Choose my plan',
  ],
  unknown: [
    'We can’t confirm your payment yet',
    'Stripe, which takes our payments, is not answering. If you paid, don’t pay again: we will email you a welcome as soon as we hear.',
    'Check again',
  ],
  'no-billing': [
    'You have no subscription',
    'So there is no card or invoice to manage. A place in line and months paid in person are on your account page.',
    'Go to my account',
  ],
  'portal-down': [
    'The portal is not answering',
    'Please try again in a few minutes. Meanwhile you can pause on your membership page, or cancel by writing to us.',
    'Open my membership',
  ],
} as const;

export type Notice = keyof typeof notices;

interface Props {
  notice: Notice;
  /** Where the button leads. */
  next?: string;
}

export const head = ({ notice }: Props): Head => ({ title: notices[notice][0] });

export default function NoticePage({ notice, next }: Props): ReactElement {
  const { supportEmail } = useShell();
  const [title, text, button] = notices[notice];
  const isAccountPage = notice === 'uninvited' || notice === 'no-billing';
  return (
    <SmallPage title={title}>
      <p>{text}</p>
      {button && (
        <a className="button" href={next ?? (isAccountPage ? '/account' : '/membership')}>
          {button}
        </a>
      )}
      <p>
        Questions? Write to <a href={`mailto:${supportEmail}`}>{supportEmail}</a>.
      </p>
    </SmallPage>
  );
}
