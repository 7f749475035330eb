import type { ReactElement } from 'react';
import { deskHead, DeskPage } from '../../../components/desk/desk-page.js';
import { NarrowPanel } from '../../../components/desk/panel.js';
import { Field } from '../../../components/forms/field.js';
import { Form, Submit } from '../../../components/forms/form.js';
import { useForm } from '../../../components/forms/use-form.js';

export const head = deskHead('Send a test mail');

export default function TestMailPage({ email }: { email?: string }): ReactElement {
  const form = useForm('/admin/mail/test');
  return (
    <DeskPage
      title="Send a test mail"
      lead="It takes the same way as every other mail, and shows in the log."
    >
      <NarrowPanel>
        <Form form={form}>
          <Field name="email" label="To" type="email" autoComplete="email" defaultValue={email} />
          <Submit>Send the test</Submit>
        </Form>
      </NarrowPanel>
    </DeskPage>
  );
}
