import type { ReactElement } from 'react';
import { RESERVATION_DAYS } from '../../../src/club/membership.js';
import { Form, Submit } from '../../components/forms/form.js';
import { useForm } from '../../components/forms/use-form.js';
import { SmallPage } from '../../components/small-page.js';
import type { Head } from '../../head.js';

export const head: Head = { title: 'Your invitation has lapsed' };

export default function LapsedPage({ token }: { token?: string }): ReactElement {
  return (
    <SmallPage title="Your invitation has lapsed">
      <p>
        {`We kept your place for ${RESERVATION_DAYS} days, and nothing was charged. If you would still like to join, you get your old turn back, and we invite you again as soon as a place is free.`}
      </p>
      <Form form={useForm('/membership/next-place')}>
        {token && <input type="hidden" name="token" value={token} />}
        <Submit>Ask for the next free place</Submit>
      </Form>
    </SmallPage>
  );
}
