import type { ReactElement } from 'react';
import { SmallPage } from '../../components/small-page.js';
import { SupportLink } from '../../components/support-link.js';
import type { Head } from '../../head.js';

const notices = {
  uninvited: {
    title: 'No place is open for you yet',
    text: 'New members come from the waitlist, in turn. We write when a place opens.',
    button: { label: 'See my place in line', href: '/account' },
  },
  'back-in-line': {
    title: 'You are back in line',
    text: 'You have your old turn, ahead of all who came after you. We write as soon as a place is free.',
    button: null,
  },
  'no-cards': {
    title: 'We take no cards on this site',
    text: 'Our invitation says how to pay. Once you have, we record your months and send you a welcome.',
    button: null,
  },
  subscribed: {
    title: 'You have already subscribed',
    text: 'There is nothing more to pay, and we have not charged you twice.',
    button: { label: 'Find my membership', href: '/membership' },
  },
  paused: {
    title: 'Your membership is paused',
    text: 'Resume it first, and you can then choose a plan.',
    button: { label: 'Find my membership', href: '/membership' },
  },
  paid: {
    title: 'Thank you, your payment went through',
    text: 'We are still setting up your membership, and will email you a welcome as soon as it is ready. You can close this page.',
    button: { label: 'Check again', href: '/membership' },
  },
  unpaid: {
    title: 'No payment was made',
    text: 'The checkout was not finished, and nothing was charged.',
    button: { label: 'Choose my plan', href: '/membership' },
  },
  unknown: {
    title: 'We can’t confirm your payment yet',
    text: 'Stripe, which takes our payments, is not answering. If you paid, don’t pay again: we will email you a welcome as soon as we hear.',
    button: { label: 'Check again', href: '/membership' },
  },
  'no-billing': {
    title: 'You have no subscription',
    text: 'So there is no card or invoice to manage. A place in line and months paid in person are on your account page.',
    button: { label: 'Go to my account', href: '/account' },
  },
  'portal-down': {
    title: 'The portal is not answering',
    text: 'Please try again in a few minutes. Meanwhile you can pause on your membership page, or cancel by writing to us.',
    button: { label: 'Open my membership', href: '/membership' },
  },
} as const;

export type Notice = keyof typeof notices;

interface Props {
  notice: Notice;
  /** Where the button leads, in place of its usual address. */
  next?: string;
}

export const head = ({ notice }: Props): Head => ({ title: notices[notice].title });

export default function NoticePage({ notice, next }: Props): ReactElement {
  const { title, text, button } = notices[notice];
  return (
    <SmallPage title={title}>
      <p>{text}</p>
      {button && (
        <a className="button" href={next ?? button.href}>
          {button.label}
        </a>
      )}
      <p>
        Questions? Write to <SupportLink />.
      </p>
    </SmallPage>
  );
}
