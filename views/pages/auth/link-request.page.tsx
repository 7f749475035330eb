import type { ReactElement } from 'react';
import { LinkRequest } from '../../components/auth/link-request.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

/** Each page that mails a link, by its form's action. */
const requests = {
  '/auth/forgot-password': {
    title: 'Forgot your password?',
    lead: 'It happens. We will send you a link for choosing a new one.',
    condition: 'has an account',
  },
  '/auth/resend-confirmation': {
    title: 'Resend your confirmation',
    lead: 'Signed up, but the link got lost or ran out? Have another.',
    condition: 'is waiting to be confirmed',
  },
  '/cards': {
    title: 'Find your cards',
    lead: 'Tell us where we send your cards, and we will mail you a link to all of them. You need no account.',
    condition: 'has cards with us',
  },
  '/membership': {
    title: 'Find your membership',
    lead: 'We will email you a link to your months, your next package and your billing. You need no account.',
    condition: 'has a membership or an invitation',
    back: { href: '/auth', label: 'Have an account? Sign in' },
  },
  '/my-data': {
    title: 'Your data',
    lead: 'We will send you a link for downloading or erasing all that we keep about you.',
    condition: 'is known to us',
    back: { href: '/privacy-policy', label: 'What we keep, and why' },
  },
};

interface Props {
  action: keyof typeof requests;
}

export const head = ({ action }: Props): Head => ({ title: requests[action].title });

export default function LinkRequestPage({ action }: Props): ReactElement {
  const { title, lead, ...form } = requests[action];
  return (
    <SmallPage title={title} lead={lead}>
      <LinkRequest action={action} {...form} />
    </SmallPage>
  );
}
