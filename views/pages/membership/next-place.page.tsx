import type { ReactElement } from 'react';
import { RESERVATION_DAYS } from '../../../src/club/membership.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

const reasons = {
  lapsed: {
    title: 'Your invitation has lapsed',
    text: `We kept your place for ${RESERVATION_DAYS} days, and nothing was charged. If you would still like to join, you get your old turn back, and we invite you again as soon as a place is free.`,
  },
  full: {
    title: 'Every place is taken just now',
    text: 'We would love to have you back. As a former member you come before the waitlist, and we write as soon as a place is free.',
  },
};

interface Props {
  token?: string;
  why: keyof typeof reasons;
}

export const head = ({ why }: Props): Head => ({ title: reasons[why].title });

export default function NextPlacePage({ token, why }: Props): ReactElement {
  return (
    <SmallPage title={reasons[why].title}>
      <p>{reasons[why].text}</p>
      <Form form={useForm('/membership/next-place')}>
        {token && <input type="hidden" name="token" value={token} />}
        <Submit>Ask for the next free place</Submit>
      </Form>
    </SmallPage>
  );
}
